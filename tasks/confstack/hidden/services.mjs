// Adds the service modules of a larger deployment, with their settings.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const AREAS = {
  clients: "billing catalog geocoder identity mailer payments search shipping sms tax webhooks fraud loyalty pricing reviews translate",
  jobs: "archive cleanup digest export invoices reindex reminders rollup thumbnails warmup backfill compact purge sitemap vacuum",
  stores: "audit blobs carts drafts events metrics sessions tokens locks quotas uploads wishlists",
};

const KINDS = {
  clients: (name, Name, n) => ({
    settings: { url: `https://${name}.example.com`, timeoutMs: 500 * (n + 2), gzip: n % 2 === 0 },
    code: `export function ${name}Request(path: string) {
  const base = rawConfig("${name}.url");
  const headers: Record<string, string> = { accept: "application/json" };
  if (rawConfig("${name}.gzip") === "true") headers["accept-encoding"] = "gzip";
  return { url: base + path, headers, timeoutMs: Number(rawConfig("${name}.timeoutMs")) };
}`,
  }),
  jobs: (name, Name, n) => ({
    settings: { enabled: n % 3 !== 0, everyMinutes: 15 * (n + 1), queue: n % 2 ? "bulk" : "default" },
    code: `export function next${Name}Run(lastRunMs: number) {
  const enabled = rawConfig("${name}.enabled") === "true";
  if (!enabled) return undefined;
  const at = lastRunMs + Number(rawConfig("${name}.everyMinutes")) * 60_000;
  return { job: "${name}", at, queue: rawConfig("${name}.queue") };
}`,
  }),
  stores: (name, Name, n) => ({
    settings: { prefix: `${name.slice(0, 3)}:`, ttlSeconds: 600 * (n + 1) },
    code: `export function ${name}Entry(id: string, nowMs: number) {
  const key = rawConfig("${name}.prefix") + id;
  return { key, expiresAt: nowMs + Number(rawConfig("${name}.ttlSeconds")) * 1000 };
}`,
  }),
};

let lines = "";
for (const [area, names] of Object.entries(AREAS)) {
  mkdirSync(`src/${area}`);
  for (const [n, name] of names.split(" ").entries()) {
    const { settings, code } = KINDS[area](name, name[0].toUpperCase() + name.slice(1), n);
    for (const [key, value] of Object.entries(settings)) lines += `  "${name}.${key}": ${JSON.stringify(value)},\n`;
    const extension = name === "reindex" ? "mts" : "ts";
    writeFileSync(`src/${area}/${name}.${extension}`, `import { rawConfig } from "../config";\n\n${code}\n`);
  }
}
const path = "src/config/defaults.ts";
writeFileSync(path, readFileSync(path, "utf8").replace("};", `${lines}};`));
