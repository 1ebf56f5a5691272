export function bucket(flag: string, user: string): number {
  let sum = 0;
  for (const char of `${flag}:${user}`) sum += char.charCodeAt(0);
  return sum % 100;
}
