// A quick test that lets most text skip the scan for secrets.
// Each pattern starts at a rare character and looks back from there, which V8 runs many times faster than a list of words.
import { SECRET_WORD, SUGGESTIVE_NAME } from "./named-secrets.ts";

/** Node 20 cannot ignore case in only part of a pattern. */
const anyCase = (words: string) => words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const HINT = new RegExp(
  [
    String.raw`_(?<=(?:gh[pousr]|github_pat|npm|gsk|hf|lin_api|ntn|shp(?:pa|ca|at|ss)|gl(?:c|sa)|ops|vc[piark]|dckr_pat|figd|k_live|k_test)_)[\w+/-]{16}`,
    String.raw`-(?:(?<=(?:xox[abopr]|xapp|glpat|sk|xai|pypi|KEY|BLOCK)-)[\w-]{3}|u(?:ser)? |-[A-Za-z-]{0,30}(?:${anyCase("pass|secret|token|key")}))`,
    String.raw`\.(?:(?<=(?:SG|hv[sbr]|ya29)\.)|(?<=${anyCase("hooks")}\.)${anyCase("slack")})`,
    String.raw`[IJ](?:(?<=AKI|ASI|\.eyJ|T3BlbkFJ)|(?<=AI)za)`,
    String.raw`@(?<=://[^\s/]{1,302}@)`,
    String.raw`[=:](?<=(?:${anyCase(`${SECRET_WORD}|authorization`)}|${SUGGESTIVE_NAME})["'\\\]]*(?:[ \t]|\\[tT])*[=:])`,
    anyCase("bearer "),
    String.raw`dapi[\dA-Fa-f]{8}`,
  ].join("|"),
);

/** True for every text in which `findSecrets` finds something. A property test holds the two together. */
export const mayHoldSecret = (text: string): boolean => HINT.test(text);
