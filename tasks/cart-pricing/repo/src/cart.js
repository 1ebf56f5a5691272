import { saving } from "./offers.js";

const SHIPPING = 495;
const FREE_FROM = 5000;

const sum = (lines, amount) => lines.reduce((total, line) => total + amount(line), 0);

export function price(lines) {
  const subtotal = sum(lines, (line) => line.price * line.quantity);
  const savings = sum(lines, saving);
  const shipping = subtotal >= FREE_FROM ? 0 : SHIPPING;
  return { subtotal, savings, shipping, total: subtotal - savings + shipping };
}
