import test from "node:test";
import { parses, rejects } from "./helpers.js";

test("other spellings", () => {
  parses("-D=a=b=c --define= x", { define: ["a=b=c", ""] }, ["x"]);
  parses("--color --no-color -- --no-color", { color: false }, ["--no-color"]);
  rejects("--no-jobs", /unknown flag/);
});
