"""Writes a month of payments. Two of them have the same amount and arrive in the opposite order to their invoices."""
import os
import random
import sys

count, rng = int(sys.argv[1]), random.Random(3)
payers = ["ALDER CAFE", "BIRCH DENTAL", "CEDAR PRINT", "ELM GARAGE", "FERN STUDIO", "HAZEL FOODS", "LARCH TOOLS"]
rows = [[2001 + i, cents, rng.choice(payers), rng.choice(["INV-", "INV-", "inv ", "Inv."])]
        for i, cents in enumerate(rng.sample(range(1500, 480000), count))]
first, second = count // 3, count // 2
rows[second][1] = rows[first][1]
rows[first][3] = rows[second][3] = "invoice no "
os.makedirs("data", exist_ok=True)
with open("data/ledger.csv", "w") as file:
    file.write("invoice,cents,customer\n" + "".join(f"{n},{cents},{payer.title()}\n" for n, cents, payer, _ in rows))
rng.shuffle(rows)
a, b = (i for i, row in enumerate(rows) if row[3] == "invoice no ")
if rows[a][0] < rows[b][0]:
    rows[a], rows[b] = rows[b], rows[a]
with open("data/statement.csv", "w") as file:
    file.write("id,cents,text\n")
    file.writelines(f"S{i:03},{cents},{payer} {form}{n}\n" for i, (n, cents, payer, form) in enumerate(rows, 1))
