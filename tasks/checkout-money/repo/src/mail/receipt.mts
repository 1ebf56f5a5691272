import { formatPrice } from "../legacy.js";
import type { Currency } from "../money.js";

export function subject(paidCents: number, currency: Currency): string {
  return `Your receipt for ${formatPrice(paidCents / 100, currency)}`;
}
