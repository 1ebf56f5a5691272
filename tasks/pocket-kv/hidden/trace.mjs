// Prints every write that the tree in the current folder makes, with its expiry. With --strict, set() throws.
import { existsSync, readdirSync } from "node:fs";

const load = (path) => import(`${process.cwd()}/${path}`);
const { Store } = await load("src/store.js");
const store = new Store(() => 0);
const put = store.put.bind(store);
store.put = (key, value, options) => {
  console.log(key, options?.ttlMs ?? Infinity);
  put(key, value, options);
};
if (process.argv.includes("--strict")) store.set = undefined;
const { login, touch } = await load("src/sessions.js");
login(store, "t", "u");
touch(store, "t");
const { hit } = await load("src/limits.js");
for (let i = 0; i < 4; i++) hit(store, "c");
(await load("bin/warm.mjs")).warm(store, [["/", "x"]]);
for (const file of existsSync("src/caches") ? readdirSync("src/caches").sort() : []) {
  for (const view of Object.values(await load(`src/caches/${file}`))) view(store, 1, () => ({}));
}
if (existsSync("bin/restore.mjs")) (await load("bin/restore.mjs")).restore(store, [["S", "k", 1, 5]]);
