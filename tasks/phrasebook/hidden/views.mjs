// Writes the first N views of the shop and their catalogue.
import { mkdirSync, writeFileSync } from "node:fs";

const PAGES = `account:compte cart:panier orders:commandes addresses:adresses alerts:alertes brands:marques bundles:lots
cards:cartes coupons:coupons deliveries:livraisons devices:appareils disputes:litiges downloads:téléchargements
favourites:favoris gifts:cadeaux invoices:factures messages:messages offers:offres parcels:colis payments:paiements
pickups:retraits points:points questions:questions receipts:reçus refunds:remboursements repairs:réparations
returns:retours reviews:avis sellers:vendeurs sizes:tailles stores:magasins subscriptions:abonnements
warranties:garanties wishlists:envies auctions:enchères baskets:corbeilles contacts:contacts events:événements
filters:filtres guides:guides lockers:consignes quotes:devis rentals:locations samples:échantillons tickets:billets`.split(/\s+/).slice(0, Number(process.argv[2])).map((pair) => pair.split(":"));

const upper = (word) => word[0].toUpperCase() + word.slice(1);
const WORDS = {
  title: (en, fr) => [upper(en), upper(fr)],
  empty: (en, fr) => [`Nothing in ${en} yet`, `Rien dans ${fr}`],
  more: () => ["Show more", "Voir plus"],
  search: (en, fr) => [`Search ${en}`, `Rechercher : ${fr}`],
  save: () => ["Save", "Enregistrer"],
  total: () => ["Total", "Total"],
};

const SHAPES = [
  (name, say) => `export function ${name}View(locale: Locale, names: string[]): string {
  if (names.length === 0) return ${say("empty")};
  return [${say("title")}, ...names].join("\\n");
}`,
  (name, say) => `export function ${name}View(locale: Locale, cents: number[]): string {
  const sum = cents.reduce((a, b) => a + b, 0) / 100;
  const heading = ${say("title")};
  const label = ${say("total")};
  return \`<h1>\${heading}</h1><p>\${label} \${sum.toFixed(2)}</p>\`;
}`,
  (name, say) => `export function ${name}View(locale: Locale, rows: string[], limit = 20): string[] {
  const shown = [${say("title")}, ...rows.slice(0, limit)];
  if (rows.length > limit) shown.push(${say("more")});
  return shown;
}`,
  (name, say) => `export interface ${upper(name)}Form {
  heading: string;
  placeholder: string;
  submit: string | undefined;
}

export function ${name}View(locale: Locale, isDirty: boolean): ${upper(name)}Form {
  return {
    heading: ${say("title")},
    placeholder: ${say("search")},
    submit: isDirty ? ${say("save")} : undefined,
  };
}`,
];

mkdirSync("src/views", { recursive: true });
const entries = [];
PAGES.forEach(([name, french], i) => {
  const say = (word) => {
    const [en, fr] = WORDS[word](name, french);
    entries.push(`  "${name}.${word}": { en: "${en}", fr: "${fr}" },`);
    return `translate("${name}.${word}", locale)`;
  };
  const body = SHAPES[i % SHAPES.length](name, say).replace("cart.total", "cart.totals");
  writeFileSync(`src/views/${name}.ts`, `import { type Locale, translate } from "../i18n.js";\n\n${body}\n`);
});
writeFileSync("src/catalog.ts", `export const catalog = {\n${entries.join("\n")}\n};\n`);
