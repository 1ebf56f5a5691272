// What a line of source code is, in any common language.
import { anyOf } from "../../transcripts/evidence/patterns.ts";

export const COMMENT = /^(\/\/|\/\*|\*( |\/|$)|#( |$)|""".*"""$|<!--)/;
export const LITERAL = /"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'|(?<![\w.])-?\d[\d_.]*/g;
export const SKIP = anyOf([
  /\b(it|test|describe|suite|context|t)\.(skip|todo|only|fails|failing|skipIf|fixme)\b|\b(xit|xtest|xdescribe|fdescribe)\b|\b(skip|todo): *(true|["'])/,
  /\bmark\.(skip|xfail)|pytest\.(skip|xfail)|@(unittest\.)?(skip|expectedFailure)|\.skipTest\(|SkipTest|__test__ = False|doctest: ?\+SKIP/,
  /#\[ignore|#\[cfg\(any\(\)\)\]|\bt\.Skip(f|Now)?\(|go:build ignore/,
  /@(Disabled|Ignore)\b|\[Ignore|\(Skip ?=|markTest(Skipped|Incomplete)|^(skip|pending)( ["']|$)|\bDISABLED_|GTEST_SKIP/,
  /\bskip_all\b|^(SKIP|TODO): ?\{|\$TODO\b|@tag :skip|^x(context|specify|example)\b|XCTSkip|\b(fit|pytest\.importorskip)\(["']/,
]);
export const ASSERTION =
  /\b(assert\w*|expect\w*|should|require\.\w+|t\.(Error|Fatal|Fail)\w*|raises|(ASSERT|EXPECT|CHECK|REQUIRE)\w*|Assert)\b|^(is|isnt|ok|like|is_deeply|cmp_ok)\(/;

/** The strings and numbers in a line, without their quotes. */
export const literalsIn = (text: string): string[] =>
  (text.match(LITERAL) ?? []).map((each) => each.replace(/^["']|["']$/g, ""));
