// Adds one route module for each resource.
import { writeFileSync } from "node:fs";

const RESOURCES = `assets:mimeType:bytes bookings:room:guests campaigns:channel:budget contacts:email:score
  contracts:party:months coupons:code:percent datasets:format:rows devices:serial:battery domains:host:ttl
  drafts:title:words expenses:category:cents folders:path:depth imports:source:lines incidents:summary:severity
  invoices:customer:cents leads:company:value locations:address:floor meetings:topic:minutes orders:sku:quantity
  payouts:account:cents projects:slug:seats quotes:customer:days reports:title:pages shipments:carrier:grams
  surveys:question:answers tickets:subject:priority vendors:name:rating warehouses:city:pallets workflows:trigger:steps`.split(/\s+/);

RESOURCES.forEach((entry, i) => {
  const [many, label, amount] = entry.split(":");
  const Many = many[0].toUpperCase() + many.slice(1);
  const One = Many.slice(0, -1);
  const aliased = many === "incidents";
  const check = aliased ? "allowed" : "hasRole";
  const extras = [
    `export function total${Many}(user: User) {
  if (!${check}(user, "finance")) return { status: 403 };
  let total = 0;
  for (const row of store.values()) total += row.${amount};
  return { status: 200, body: { count: store.size, total } };
}`,
    `export function export${Many}(user: User) {
  if (!${check}(user, "auditor")) return { status: 403 };
  const lines = [...store.values()].map((row) => [row.id, row.${label}, row.${amount}].join(","));
  return { status: 200, body: ["id,${label},${amount}", ...lines].join("\\n") };
}`,
    `export function find${Many}(user: User, query: string) {
  if (!${check}(user, "viewer")) return { status: 403 };
  const needle = query.trim().toLowerCase();
  return { status: 200, body: [...store.values()].filter((row) => row.${label}.toLowerCase().includes(needle)) };
}`,
  ];
  writeFileSync(
    `src/routes/${many}.ts`,
    `import { ${aliased ? "hasRole as allowed" : "hasRole"}, type User } from "../auth";

export interface ${One} {
  id: string;
  ${label}: string;
  ${amount}: number;
  revision: number;
}

const PAGE_SIZE = ${[20, 25, 50, 100][i % 4]};
const store = new Map<string, ${One}>();

export function list${Many}(user: User, page = 0) {
  if (!${check}(user, "viewer")) return { status: 403 };
  const rows = [...store.values()].sort((a, b) => a.${label}.localeCompare(b.${label}));
  return { status: 200, body: rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE) };
}

export function save${One}(user: User, row: ${One}) {
  if (!${check}(user, "editor")) return { status: 403 };
  if (row.${label}.length > ${40 + 20 * (i % 5)}) return { status: 422, body: "${label} is too long" };
  if (row.${amount} < 0) return { status: 422, body: "${amount} must not be negative" };
  const current = store.get(row.id);
  if (current && current.revision !== row.revision) return { status: 409 };
  store.set(row.id, { ...row, revision: row.revision + 1 });
  return { status: current ? 200 : 201 };
}

export function delete${One}(user: User, id: string) {
  if (!${check}(user, "admin")) return { status: 403 };
  return { status: store.delete(id) ? 204 : 404 };
}

${extras[i % 3]}

${extras[(i + 1) % 3]}
`,
  );
});
