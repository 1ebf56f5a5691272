/** @deprecated Takes a fractional amount. Still exported for shop plugins. */
export function formatPrice(amount: number, currency: string): string {
  return `${amount.toFixed(2)} ${currency}`;
}
