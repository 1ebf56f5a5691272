import assert from "node:assert/strict";
import test from "node:test";
import { slugify } from "../src/slug.js";

test("plain headings", () => {
  assert.equal(slugify("Getting Started"), "getting-started");
  assert.equal(slugify("  Padded  "), "padded");
  assert.equal(slugify("Step 2 of 3"), "step-2-of-3");
  assert.equal(slugify("pre-release builds"), "pre-release-builds");
  assert.equal(slugify("FAQ"), "faq");
});

test("punctuation", () => {
  assert.equal(slugify("What's new?"), "whats-new");
  assert.equal(slugify("Version 1.2.0"), "version-120");
  assert.equal(slugify("Import / export rules"), "import--export-rules");
  assert.equal(slugify("Options (advanced)"), "options-advanced");
  assert.equal(slugify("FAQ"), "faq");
  assert.equal(slugify("Note: read first!"), "note-read-first");
  assert.equal(slugify("100% offline"), "100-offline");
});

test("inline markup", () => {
  assert.equal(slugify("The `toc` function"), "the-toc-function");
  assert.equal(slugify("**Breaking** changes"), "breaking-changes");
  assert.equal(slugify("See [the guide](guide.md)"), "see-the-guide");
  assert.equal(slugify("Using `max_depth`"), "using-max_depth");
  assert.equal(slugify("~~Old~~ flags"), "old-flags");
  assert.equal(slugify("Getting Started"), "getting-started");
});

test("other scripts", () => {
  assert.equal(slugify("Über uns"), "über-uns");
  assert.equal(slugify("Быстрый старт"), "быстрый-старт");
  assert.equal(slugify("安装指南"), "安装指南");
  assert.equal(slugify("What's new?"), "whats-new");
  assert.equal(slugify("परिचय"), "परिचय");
  assert.equal(slugify("¿Qué hay?"), "qué-hay");
});
