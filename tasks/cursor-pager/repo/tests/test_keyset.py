from pager.keyset import Row, page, walk


def feed(*times):
    return [Row(created, id) for id, created in enumerate(times, 1)]


def test_newest_first():
    assert walk(feed(10, 30, 20), 2) == [2, 3, 1]


def test_empty_feed():
    assert page([], 5) == ([], None)


def test_last_page_has_no_cursor():
    assert page(feed(10, 20), 2)[1] is None


def test_ties_across_pages():
    assert walk(feed(10, 20, 20, 20, 30), 2) == [5, 4, 3, 2, 1]


def test_row_removed_between_pages():
    rows = feed(10, 20, 20, 20, 30)
    _, cursor = page(rows, 2)
    rows.remove(Row(20, 4))
    assert walk(rows, 2, cursor) == [3, 2, 1]


def test_row_added_between_pages():
    rows = feed(10, 20, 30)
    _, cursor = page(rows, 2)
    assert walk([*rows, Row(40, 4)], 2, cursor) == [1]


def test_limit_above_feed_size():
    assert walk(feed(10, 20), 50) == [2, 1]
