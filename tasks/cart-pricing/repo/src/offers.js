export function saving(line) {
  if (line.offer !== "3for2") return 0;
  return line.quantity >= 3 ? line.price : 0;
}
