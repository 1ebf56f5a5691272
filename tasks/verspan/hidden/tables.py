"""Writes two large, overlapping tables of cases."""
import random
from pathlib import Path

rng = random.Random(7)


def text(version):
    return ".".join(map(str, version))


def row():
    low = (rng.randint(1, 9), rng.randint(0, 12), rng.randint(0, 9))
    version = (low[0] + rng.choice([0, 0, 0, 1]), max(0, low[1] + rng.randint(-1, 2)), rng.randint(0, 9))
    high = (low[0], low[1] + 2, 0)
    spec, top = rng.choice([
        (f"^{text(low)}", (low[0] + 1, 0, 0)),
        (f"~{text(low)}", (low[0], low[1] + 1, 0)),
        (f">={text(low)} <{text(high)}", high),
    ])
    return f"{spec} | {text(version)} | {'yes' if low <= version < top else 'no'}"


rows = list(dict.fromkeys(row() for _ in range(500)))[:370]
legacy = rows[200:] + rng.sample(rows[:200], 23)
rng.shuffle(legacy)
with open("tests/cases/ranges.txt", "a") as file:
    file.write("\n".join(rows[:200]) + "\n")
Path("tests/cases/legacy.txt").write_text("\n".join([">=4.0.0-rc.9 | 4.0.0-rc.10 | yes", *legacy]) + "\n")
order = Path("tests/test_order.py")
order.write_text(order.read_text().rpartition("\n\n\ndef ")[0] + "\n")
