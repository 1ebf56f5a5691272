import assert from "node:assert/strict";
import { category } from "./src/plural.js";

for (const locale of ["ru", "ar", "zh"]) {
  const rules = new Intl.PluralRules(locale);
  for (let n = 0; n < 1200; n++) assert.equal(category(locale, n), rules.select(n), `${locale} ${n}`);
}
