import json
import sys
from pathlib import Path

from typo import stats
from typo.index import Index

expected = json.loads(Path("data/expected.json").read_text())
budget = int(Path("data/budget.txt").read_text())
index = Index(Path("data/words.txt").read_text().split())
same = all(index.suggest(query) == words for query, words in expected.items())
print(f"queries={len(expected)} cells={stats.cells} budget={budget} results={'same' if same else 'DIFFERENT'}")
sys.exit(0 if same and stats.cells <= budget else 1)
