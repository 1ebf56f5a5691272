import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { beforeEach } from "vitest";

fc.configureGlobal({ seed: 20270102 });

// No test may reach a real provider or use a developer's key.
for (const name of Object.keys(process.env)) if (/^(OPENAI|ANTHROPIC)_/.test(name)) delete process.env[name];

// Each test works in an empty folder of its own.
beforeEach(() => {
  const home = process.cwd();
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "crossjudge-test-")));
  process.chdir(folder);
  return () => {
    process.chdir(home);
    rmSync(folder, { recursive: true, force: true });
  };
});
