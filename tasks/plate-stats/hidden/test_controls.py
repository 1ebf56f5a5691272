from plate import Summary, summarise


def test_high_control():
    assert summarise([1.902, 1.877, 1.931]) == Summary(3, 1.9033333, 1.902, 0.02702468)


def test_low_control():
    assert summarise([0.101, 0.094, 0.108, 0.099]) == Summary(4, 0.1005, 0.1, 0.005802298)
