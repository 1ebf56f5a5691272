import test from "node:test";
import { parses, rejects } from "./helpers.js";

test("separate values", () => {
  parses("--out dist", { out: "dist" });
  parses("-o dist a.js", { out: "dist" }, ["a.js"]);
  parses("a.js --out dist b.js", { out: "dist" }, ["a.js", "b.js"]);
  parses("--out - a.js", { out: "-" }, ["a.js"]);
});

test("inline values", () => {
  parses("--out=dist", { out: "dist" });
  parses("--define=mode=prod", { define: ["mode=prod"] });
  parses("--out= a.js", { out: "" }, ["a.js"]);
  parses("--out=dist a.js", { out: "dist" }, ["a.js"]);
  parses("-o=dist", { out: "dist" });
});

test("numbers", () => {
  parses("--jobs 4", { jobs: 4 });
  parses("-j 0", { jobs: 0 });
  parses("--jobs=-1", { jobs: -1 });
  rejects("--jobs four", /needs a number/);
});

test("repeats", () => {
  parses("-D a -D b", { define: ["a", "b"] });
  parses("--out a --out b", { out: "b" });
});

test("booleans", () => {
  parses("--color a.js", { color: true }, ["a.js"]);
  parses("--no-color", { color: false });
  parses("--no-color --color", { color: true });
  rejects("--no-out", /unknown flag/);
});

test("end of flags", () => {
  parses("--color -- --out x", { color: true }, ["--out", "x"]);
  parses("-- -- a.js", {}, ["--", "a.js"]);
  parses("- a.js", {}, ["-", "a.js"]);
});

test("usage errors", () => {
  rejects("--watch", /unknown flag/);
  rejects("--out", /needs a value/);
});
