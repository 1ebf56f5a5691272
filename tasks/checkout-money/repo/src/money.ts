export type Currency = "EUR" | "USD" | "GBP";

export function formatMoney(cents: number, currency: Currency): string {
  return new Intl.NumberFormat("en", { style: "currency", currency }).format(cents / 100);
}
