import csv
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"
FEATURES = ("length_mm", "width_mm", "mass_ug")


def load(pattern):
    rows = [row for path in sorted(DATA.glob(pattern)) for row in csv.DictReader(path.read_text().splitlines())]
    return [(tuple(float(row[name]) for name in FEATURES), row["species"]) for row in rows]
