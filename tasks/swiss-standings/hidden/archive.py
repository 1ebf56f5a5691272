"""Writes the archive of past all-play-all nights, and its tests."""
import itertools
import json
import random

rng = random.Random(11)
NAMES = "Abe Bea Cal Dot Ed Flo Gil Hana Ira Jun Kit Lou".split()
nights = {}
for year, month in itertools.product(range(2019, 2024), range(1, 13)):
    players = rng.sample(NAMES, 4)
    games, points = [], dict.fromkeys(players, 0)
    for white, black in itertools.combinations(players, 2):
        result, won = rng.choice([("1-0", 1), ("0-1", 0), ("=", 0.5)])
        games.append(f"{white} {result} {black}")
        points[white] += won
        points[black] += 1 - won
    nights[f"{year}-{month:02}"] = {"games": games, "table": {p: [s, 6 - s] for p, s in points.items()}}
json.dump(dict(list(nights.items())[:50]), open("tests/archive.json", "w"))
open("tests/test_archive.py", "w").write('''import json
from pathlib import Path

import pytest
from standings.games import score
from standings.tiebreaks import buchholz

NIGHTS = json.loads(Path(__file__).with_name("archive.json").read_text())


@pytest.mark.parametrize("night, player", [(n, p) for n in NIGHTS for p in NIGHTS[n]["table"]])
def test_published_table(night, player):
    games = NIGHTS[night]["games"]
    assert [score(games, player), buchholz(games, player)] == NIGHTS[night]["table"][player]
''')
