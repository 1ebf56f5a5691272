import assert from "node:assert/strict";
import test from "node:test";
import { render } from "../src/render.js";

test("按类型分组", () => {
  const notes = render("1.2.0", ["fix: 修复超时", "feat: 支持代理", "chore: 升级依赖"]);
  assert.equal(String(notes), "# 1.2.0\n\n## 新功能\n\n- 支持代理\n\n## 问题修复\n\n- 修复超时\n");
});

test("显示范围", () => {
  assert.match(String(render("1.2.1", ["fix(cli): 退出码"])), /- \*\*cli\*\*：退出码/);
});
