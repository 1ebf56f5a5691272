// A quick test that lets most text skip the scan for secrets.
// Each pattern starts at a rare character and looks back from there, which V8 runs many times faster than a list of words.
import { SECRET_WORD, SUGGESTIVE_NAME } from "./named-secrets.ts";

const TOKEN_PREFIX = new RegExp(
  `[_.@IJ-](?:${[
    String.raw`(?<=(?:gh[pousr]|github_pat|npm|gsk|hf|lin_api|ntn|shp(?:pa|ca|at|ss)|gl(?:c|sa)|ops|vc[piark]|dckr_pat|figd|k_live|k_test)_)[\w+/-]{16}`,
    String.raw`(?<=(?:xox[abopr]|xapp|glpat|sk|xai|pypi|KEY|BLOCK)-)[\w-]{3}`,
    "(?<=-)u(?:ser)? ",
    String.raw`(?<=(?:SG|hv[sbr]|ya29)\.)`,
    String.raw`(?<=(?:AKI|ASI|\.eyJ|T3BlbkFJ))`,
    "(?<=AI)za",
    String.raw`(?<=://[^\s/]{1,302}@)`,
  ].join("|")})`,
);

const ASSIGNMENT = new RegExp(
  String.raw`[=:-](?:(?<=(?:${SECRET_WORD}|authorization)["'\\\]]*(?:[ \t]|\\t)*[=:])|(?<=--)[a-z-]{0,30}(?:pass|secret|token|key))`,
  "i",
);

const SUGGESTIVE = new RegExp(String.raw`[=:](?<=${SUGGESTIVE_NAME}["'\\\]]*(?:[ \t]|\\t)*[=:])`);

const HINTS = [TOKEN_PREFIX, ASSIGNMENT, SUGGESTIVE, /bearer |hooks\.slack/i, /dapi[\dA-Fa-f]{8}/];

/** True for every text in which `findSecrets` finds something. A property test holds the two together. */
export function mayHoldSecret(text: string): boolean {
  return HINTS.some((hint) => hint.test(text));
}
