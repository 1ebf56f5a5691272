export function convert(amount, from, to, rate) {
  if (!(rate > 0)) throw new RangeError(`bad rate for ${from}/${to}`);
  return Math.round(amount * rate);
}
