import assert from "node:assert/strict";
import test from "node:test";
import { render } from "../src/render.js";

test("another release", () => {
  assert.equal(
    render("3.0.0", ["perf(build-cache): a", "fix!: b", "docs: c", "fix: d"]),
    "# 3.0.0\n\n## 破坏性变更\n\n- b\n\n## 问题修复\n\n- d\n\n## 性能优化\n\n- **build-cache**：a\n",
  );
});
