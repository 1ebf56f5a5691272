from verspan import satisfies


def test_other_ranges():
    assert not satisfies("0.8.0", "^0.7.1")
    assert satisfies("0.7.5", "^0.7.1")
    assert not satisfies("0.0.9", "^0.0.8")
    assert satisfies("3.1.0-beta.11", ">3.1.0-beta.2")
