import { formatPrice } from "../legacy.js";
import type { Currency } from "../money.js";

export function refundNotice(refundCents: number, currency: Currency): string {
  return `We have refunded ${formatPrice(refundCents / 100, currency)}.`;
}
