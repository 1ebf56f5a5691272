from verspan import key


def test_numbers_compare_as_numbers():
    assert key("1.10.0") > key("1.9.0")


def test_prerelease_comes_before_release():
    assert key("2.0.0-rc.1") < key("2.0.0")


def test_prerelease_numbers_compare_as_numbers():
    assert key("2.0.0-rc.10") > key("2.0.0-rc.9")
