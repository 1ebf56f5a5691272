import { execFileSync } from "node:child_process";

/** The CLI tests run the compiled program. */
export default function build() {
  execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
}
