export class UsageError extends Error {}

function convert(name, option, text) {
  if (text === undefined) throw new UsageError(`--${name} needs a value`);
  if (option.type !== "number") return text;
  if (!/^-?\d+$/.test(text)) throw new UsageError(`--${name} needs a number`);
  return Number(text);
}

export function parse(argv, spec) {
  const flags = {};
  const rest = [];
  const queue = [...argv];
  while (queue.length > 0) {
    const word = queue.shift();
    if (!word.startsWith("-") || word === "-") {
      rest.push(word);
      continue;
    }
    const [key, inline] = word.replace(/^--?/, "").split("=");
    const name = Object.keys(spec).find((each) => each === key || spec[each].short === key);
    if (!name) throw new UsageError(`unknown flag ${word}`);
    const option = spec[name];
    if (option.type === "boolean") {
      flags[name] = true;
      continue;
    }
    const value = convert(name, option, inline || queue.shift());
    flags[name] = option.many ? [...(flags[name] ?? []), value] : value;
  }
  return { flags, rest };
}
