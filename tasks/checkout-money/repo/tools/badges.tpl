import { formatPrice } from "./legacy.js";
import type { Currency } from "./money.js";

export const freeShipping = (fromCents: number, currency: Currency) =>
  `Free shipping from ${formatPrice(fromCents / 100, currency)}`;
export const returnDays = __RETURN_DAYS__;
