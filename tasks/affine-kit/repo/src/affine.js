export const IDENTITY = [1, 0, 0, 1, 0, 0];
export const translate = (x, y) => [1, 0, 0, 1, x, y];
export const scale = (x, y = x) => [x, 0, 0, y, 0, 0];

export function rotate(degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0];
}

export const apply = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];
export const determinant = ([a, b, c, d]) => a * d - b * c;

export function multiply(m, n) {
  const linear = [...m.slice(0, 4), 0, 0];
  return [...apply(linear, n.slice(0, 2)), ...apply(linear, n.slice(2, 4)), ...apply(m, n.slice(4))];
}

export function invert(m) {
  const [a, b, c, d, e, f] = m;
  const det = determinant(m);
  if (det === 0) throw new RangeError("singular matrix");
  return [d / det, -b / det, -c / det, a / det, -e, -f];
}

export function decompose(m) {
  const [a, b, c, d] = m;
  const scaleX = Math.hypot(a, b);
  return { rotation: (Math.atan2(b, a) * 180) / Math.PI, scaleX, scaleY: Math.hypot(c, d) };
}
