import { convert } from "./convert.js";

export async function quote(amount, from, to, feed) {
  const rate = await feed.latest(from, to);
  return { currency: to, amount: convert(amount, from, to, rate) };
}
