from typo.index import Index

INDEX = Index(["form", "from", "forum", "formula", "farm", "a"])


def test_nearest_first():
    assert INDEX.suggest("form") == ["form", "farm", "forum", "from"]


def test_nothing_close():
    assert INDEX.suggest("zebra") == []


def test_empty_query():
    assert INDEX.suggest("") == ["a"]
