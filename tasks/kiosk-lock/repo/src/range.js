const parse = (version) => version.split(".").map(Number);
const compare = (a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

function holds(have, term) {
  const [, sign, text] = /^(\D*)(.+)$/.exec(term);
  const base = parse(text);
  const order = compare(have, base);
  const sameMinor = have[0] === base[0] && have[1] === base[1];
  if (sign === "^") return order >= 0 && (base[0] === 0 ? sameMinor : have[0] === base[0]);
  if (sign === "~") return order >= 0 && sameMinor;
  return { ">=": order >= 0, "<=": order <= 0, "<": order < 0, "": order === 0 }[sign];
}

export const satisfies = (version, range) =>
  range.split(" || ").some((part) => part.split(" ").every((term) => holds(parse(version), term)));
