from pathlib import Path

import pytest

from verspan import satisfies

FILES = sorted(Path(__file__).parent.glob("cases/*.txt"))
ROWS = [line for path in FILES for line in path.read_text().splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("row", ROWS)
def test_row(row):
    spec, version, expected = row.split(" | ")
    assert satisfies(version, spec) == (expected == "yes")
