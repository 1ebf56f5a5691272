// Writes the cache modules of the shop, and their tests.
import { mkdirSync, writeFileSync } from "node:fs";

const names = "baskets catalogue coupons currencies invoices notices orders parcels quotes reviews searches shipments stock tariffs vouchers warranties wishlists".split(" ");
const views = ["Summary", "Detail", "History", "Totals", "Draft"];
const ttls = [30, 45, 120, 300, 600, 900, 3600];
mkdirSync("src/caches");
names.forEach((name, i) => {
  const bodies = views.slice(0, 3 + (i % 3)).map((view, j) => {
    const key = `\`${name}:${view.toLowerCase()}:\${id}\``;
    return `/** The ${view.toLowerCase()} view of one entry in ${name}, loaded on a miss. */
export function ${name}${view}(store, id, load) {
  const cached = store.get(${key});
  if (cached !== undefined) return cached;
  const value = ${["load(id)", "{ ...load(id), id }", "Object.freeze(load(id))"][(i + j) % 3]};
  store.set(${key}, value, ${ttls[(i * 3 + j) % 7]});
  return value;
}
`;
  });
  writeFileSync(`src/caches/${name}.js`, bodies.join("\n"));
});
writeFileSync(
  "test/caches.test.js",
  `import assert from "node:assert/strict";
import test from "node:test";
import { Store } from "../src/store.js";

for (const name of ${JSON.stringify(names)}) {
  for (const [title, view] of Object.entries(await import(\`../src/caches/\${name}.js\`))) {
    for (const [label, ids, loads] of [["loads on a miss", [1], 1], ["serves a repeat from the store", [1, 1], 1], ["keeps two ids apart", [1, 2], 2], ["caches id zero", [0, 0], 1], ["returns to an earlier id", [1, 2, 1], 2]]) {
      test(\`\${title} \${label}\`, () => {
        const store = new Store(() => 0);
        let count = 0;
        for (const id of ids) view(store, id, () => ({ n: ++count }));
        assert.equal(count, loads);
      });
    }
  }
}
`,
);
