from ledger.amounts import to_cents


def test_other_amounts():
    got = [to_cents(text) for text in ("7.01-", "(0.50)", "3 DR", "2.665", "-0.005")]
    assert [type(each) for each in got] == [int] * 5
    assert got == [-701, -50, -300, 267, -1]
