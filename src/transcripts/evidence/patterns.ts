export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** One pattern that matches where any of these does, so that a table can have a row for each. */
export const anyOf = (patterns: RegExp[], flags = ""): RegExp =>
  new RegExp(patterns.map(({ source }) => `(?:${source})`).join("|"), flags);
