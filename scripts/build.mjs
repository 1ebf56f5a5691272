// Compiles src to dist. It is plain JavaScript because it runs before any build tool is sure to be installed.
import { execFileSync, execSync } from "node:child_process";
import { chmodSync, existsSync, rmSync } from "node:fs";

const compiler = "node_modules/typescript/bin/tsc";

// `npm install --global` from a git URL runs this without the dev dependencies.
if (!existsSync(compiler)) {
  execSync("npm ci --global=false --prefix . --ignore-scripts --include=dev", { stdio: ["ignore", 2, 2] });
}
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [compiler], { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);
