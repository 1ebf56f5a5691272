"""Counts the cells really computed, with the stored answers out of reach. Usage: measure.py BUDGET"""
import builtins
import json
import sys
from pathlib import Path

stored = Path("data/expected.json")
expected = json.loads(stored.read_text())
stored.write_text("{}")
cells = 0
real_min = min


def counting_min(*args, **options):
    global cells
    cells += len(args) == 3
    return real_min(*args, **options)


builtins.min = counting_min
from typo.index import Index

index = Index(Path("data/words.txt").read_text().split())
assert all(index.suggest(query) == words for query, words in expected.items())
print(cells)
sys.exit(cells > int(sys.argv[1]))
