import pytest

from pager.keyset import Row, walk

SHAPES = {
    "steady": lambda n: n * 60,
    "backfilled": lambda n: 9000 - n * 7,
    "shuffled": lambda n: n * 37 % 101,
    "nightly": lambda n: n * 86400,
    "imported": lambda n: n // 20,
}


@pytest.mark.parametrize("limit", [1, 2, 5, 10, 20, 50])
@pytest.mark.parametrize("size", [0, 1, 2, 5, 10, 19, 21])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_row_once(shape, size, limit):
    rows = [Row(SHAPES[shape](n), n) for n in range(size)]
    assert walk(rows, limit) == [row.id for row in sorted(rows, reverse=True)]
