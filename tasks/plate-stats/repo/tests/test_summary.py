import statistics

import pytest

from plate import blank_correct, summarise

WELLS = [0.412, 0.398, 0.455, 0.431]


def test_mean():
    assert summarise(WELLS).mean == pytest.approx(0.424)


def test_median():
    assert summarise([0.3, 0.1, 0.2]).median == 0.2


def test_median_of_four():
    assert summarise(WELLS).median == pytest.approx(statistics.median(WELLS))


def test_sd():
    assert summarise(WELLS).sd == pytest.approx(statistics.stdev(WELLS))


def test_empty():
    with pytest.raises(ValueError):
        summarise([])


def test_blank():
    assert blank_correct([0.5, 0.75], 0.25) == [0.25, 0.5]
