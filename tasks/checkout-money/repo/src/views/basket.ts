import { formatPrice } from "../legacy.js";
import type { Currency } from "../money.js";

export function basketLine(name: string, unitCents: number, currency: Currency): string {
  return `${name}: ${formatPrice(unitCents / 100, currency)}`;
}

export function basketTotal(totalCents: number, currency: Currency): string {
  return `Total ${formatPrice(totalCents / 100, currency)}`;
}
