import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { render } from "../src/render.js";

test("完整的 2.0.0", () => {
  const subjects = ["perf: 缓存清单", "feat(api)!: 移除 v1 接口", "feat: 导出 JSON"];
  assert.ok(render("2.0.0", subjects) == readFileSync("test/golden/2.0.0.md", "utf8"), "与样例不一致");
});
