"""Writes the views of a larger shop."""
import random

VIEWS = {
    "account": "balance credit limit overdue deposit",
    "catalog": "list sale member bundle clearance",
    "delivery": "standard express pickup insurance surcharge",
    "giftcard": "initial remaining spent bonus expired",
    "invoice": "net tax gross paid due",
    "loyalty": "earned redeemed pending lapsed cashback",
    "order": "goods discount shipping duty total",
    "payout": "sales commission reserve adjustment transfer",
    "preorder": "downpayment instalment remainder saving guarantee",
    "quote": "material labour travel markup estimate",
    "rental": "daily weekly bond damage late",
    "subscription": "monthly yearly prorated setup renewal",
    "wishlist": "current lowest highest target drop",
}
rng = random.Random(4)
for view, fields in VIEWS.items():
    kind, fields = view.title(), [*fields.split(), "fee", "rounding"]
    out = 'import { formatPrice } from "../legacy.js";\nimport type { Currency } from "../money.js";\n\n'
    out += f"export interface {kind} {{\n  id: string;\n  currency: Currency;\n"
    out += "".join(f"  {field}Cents: number;\n" for field in fields) + "}\n"
    for field in fields:
        call = f"formatPrice({view}.{field}Cents / 100, {view}.currency)"
        guard = rng.choice(["", "", f'  if ({view}.{field}Cents === 0) return "";\n'])
        tag = rng.choice(["dd", "td", "li"])
        out += f"\nexport function {field}Row({view}: {kind}): string {{\n{guard}  const text = {call};\n"
        out += f'  return `<{tag} class="{view}-{field}">{field.title()}: ${{text}}</{tag}>`;\n}}\n'
    open(f"src/views/{view}.ts", "w").write(out)
