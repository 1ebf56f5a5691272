import assert from "node:assert/strict";
import test from "node:test";
import { render } from "../src/index.js";

test("escapes values", () => assert.equal(render("{{a}} {{&a}}", { a: "<" }), "&#60; <"));
test("repeats sections", () => assert.equal(render("{{#xs}}{{n}},{{/xs}}", { xs: [{ n: 1 }, { n: 2 }] }), "1,2,"));
