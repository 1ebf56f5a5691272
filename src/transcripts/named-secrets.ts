// Finds values that are secret because of the name that they are assigned to.
import type { Range } from "./secrets.ts";

export const SECRET_WORD =
  "pass(?:w(?:or)?d|phrase)|[_-]pass|pwd|secret|token|(?:api|access|secret|private|account|auth)[_-]?key|_auth|session_?id";

/** Names such as ENCRYPTION_KEY or API_KEY_PROD, which only suggest a secret. */
export const SUGGESTIVE_NAME = "(?:KEY|SECRET|TOKEN|PASSWORD)(?:_[A-Z\\d]{1,12}){0,2}";

/** The name of a field or variable whose value is a secret. */
export const SECRET_NAME = new RegExp(`(?:${SECRET_WORD})$`, "i");

/** A reference to a secret, a stand-in for one, or a test's result, all of which a judge may need to read. */
const NO_SECRET =
  /^(?:\$[{(]|\$[A-Za-z_]+$|[<{[(]|%\w+%$|[*x.]+$|(?:true|false|null|none|nil|undefined|string|required|pass(?:ed)?|fail(?:ed)?|error|skipped)$)/i;

/** Whether `value`, known to be a literal, is worth hiding under a name that `SECRET_NAME` matches. */
export function isSecretValue(name: string, value: string): boolean {
  if (value.length < 4 || NO_SECRET.test(value) || (/pwd$/i.test(name) && /^[/~.]|^\w:/.test(value))) return false;
  // Code is full of tokens and passes that are no credentials: `token = "while"`, `first_pass = "lex"`.
  const isEveryday = /token$|[_-]pass$|_auth$|session_?[iI]d$/.test(name);
  return isEveryday ? value.length >= 8 && /\d/.test(value) && !value.includes(" ") : true;
}

const looksRandom = (value: string) =>
  /^[\w+=-][\w+/=-]{15,}$/.test(value) && /\d.*\d/.test(value) && /[A-Za-z]/.test(value);

// No value takes in a double quote or half of an escape, so masking a JSON text leaves it valid JSON.
const SIGN = String.raw`(?:\\*["']\]?)?(?<sign>(?:: \w{1,20})?[ \t]*(?:=>|:=|=)[ \t]*|[ \t]*:(?!:)[ \t]*|(?<=--[a-z-]{1,30}) )`;
const VALUE = [
  String.raw`\\*"(?<double>[^\s"\\,}][^"\\\n]{0,999})\\*"`,
  String.raw`'(?<single>[^\s"'\\][^"'\\\n]{0,999})'`,
  String.raw`(?<bare>[^\s"'\\\x60,;&=][^\s"'\\\x60,;&]*(?:&(?!\w+=)[^\s"'\\\x60,;&]+){0,9})`,
].join("|");

const ASSIGNMENT = new RegExp(`(?<name>${SECRET_WORD})${SIGN}(?:${VALUE})`, "dgi");
const SUGGESTIVE_ASSIGNMENT = new RegExp(`${SUGGESTIVE_NAME}${SIGN}(?:${VALUE})`, "dg");

function isAssignedSecret({ name, sign = "", double, single, bare }: Record<string, string | undefined>): boolean {
  const value = double ?? single ?? bare ?? "";
  if (name === undefined) return looksRandom(value);
  if (!isSecretValue(name, value)) return false;
  if (bare === undefined) return true;
  // Unquoted, it may be code: `password = read_password()`, `secret: Buffer`, `token=args.token`.
  if (/^[$*]|^[\w.]+[([<]|^[A-Za-z_]\w*(\.[A-Za-z_]{1,20})+[)\]}:]*$/.test(bare)) return false;
  const isEnvironment = /^(=|: )$/.test(sign) && name === name.toUpperCase();
  return isEnvironment || (/[\d!@#%^]/.test(bare) && /[A-Za-z]/.test(bare) && bare.length >= 6);
}

export function namedSecrets(text: string): Range[] {
  return [...text.matchAll(ASSIGNMENT), ...text.matchAll(SUGGESTIVE_ASSIGNMENT)].flatMap(({ groups = {}, indices }) => {
    const range = indices?.groups?.double ?? indices?.groups?.single ?? indices?.groups?.bare;
    return range && isAssignedSecret(groups) ? [range] : [];
  });
}
