import random

rng = random.Random(11)
rows = ["number,quantity,unit_cents,rate,gross"]
while len(rows) <= 205:
    quantity, unit = rng.randint(1, 12), rng.randint(99, 24999)
    rate, points = rng.choice([("standard", 1900), ("standard", 1900), ("reduced", 700), ("zero", 0)])
    net = quantity * unit
    if net * points % 10000 != 5000:
        rows.append(f"INV-2025-{len(rows):04},{quantity},{unit},{rate},{net + (net * points + 5000) // 10000}")
open("tests/archive.csv", "w").write("\n".join(rows) + "\n")
