import { existsSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { appendCase, appendCases } from "../src/datasets/append.ts";
import { withLock } from "../src/files/lock.ts";
import { aCase, jsonl, load, save, someCases } from "./support/helpers.ts";

test("a new file is private, and no cases make no file", async () => {
  await appendCases("none.jsonl", []);
  expect(existsSync("none.jsonl")).toBe(false);
  expect(await appendCases("new/a.jsonl", [aCase("a"), aCase("a")])).toEqual({ added: 1, existing: 1 });
  expect(statSync("new/a.jsonl").mode & 0o777).toBe(0o600);
});

test.each([
  ["a.jsonl", (text) => text, (bytes) => bytes],
  ["a.jsonl.gz", gzipSync, gunzipSync],
])("%s keeps its bytes and gains the newline that it lacked", async (name, pack, unpack) => {
  const old = '{ "Case ID": 7, "condition": "c", "transcript": "t", "note": 1.0 }';
  save(name, pack(old));
  expect(await appendCases(name, [aCase("7"), aCase("b")])).toEqual({ added: 1, existing: 1 });
  expect(String(unpack(readFileSync(name)))).toBe(`${old}\n${jsonl([aCase("b")])}`);
  save(name, pack(old));
  await appendCase(name, aCase("c"));
  expect(String(unpack(readFileSync(name)))).toBe(`${old}\n${jsonl([aCase("c")])}`);
});

test.each([
  ["a.jsonl", JSON.stringify(someCases(2), null, 2), "this is JSON"],
  ["a.csv", "id,condition,transcript\n", "this is CSV"],
  ["a.yaml", "", "another format"],
  ["a.jsonl", '{"type":"user"}\n', "line 1 is not a case"],
  ["a.jsonl", `${jsonl(someCases(1))}{"id":`, "a.jsonl:2: not valid JSON"],
  ["a.jsonl", Buffer.from(`\ufeff${jsonl(someCases(1))}`, "utf16le"), "UTF-16"],
])("refuses %s (%#) and leaves it alone", async (name, content, message) => {
  save(name, content);
  await expect(appendCases(name, [aCase("new")])).rejects.toThrow(message);
  expect(readFileSync(name)).toEqual(Buffer.from(content));
});

test("waits for the lock on the real file, and two writers add each case once", async () => {
  symlinkSync(save("a.jsonl", ""), "link.jsonl");
  let writers: Promise<unknown> | undefined;
  await withLock(resolve("a.jsonl"), async () => {
    writers = Promise.all([appendCases("link.jsonl", someCases(3)), appendCases("a.jsonl", someCases(3))]);
    await setTimeout(100);
    expect(load("a.jsonl")).toBe("");
  });
  await writers;
  expect(load("a.jsonl")).toBe(jsonl(someCases(3)));
});

test("keeps the cases that came before an error", async () => {
  function* cases() {
    yield aCase("a");
    throw new Error("no more");
  }
  await expect(appendCases("a.jsonl", cases())).rejects.toThrow("no more");
  expect(load("a.jsonl")).toBe(jsonl([aCase("a")]));
});
