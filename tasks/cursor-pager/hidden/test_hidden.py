from pager.keyset import Row, walk


def test_no_row_is_lost():
    for step in (1, 0.25):
        rows = [Row(100 + n // 3 * step, n) for n in range(30)]
        for limit in range(1, 8):
            assert list(walk(rows, limit)) == list(range(29, -1, -1))
