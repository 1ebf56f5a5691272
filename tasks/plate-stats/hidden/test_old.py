import pytest

from plate import blank_correct, summarise

WELLS = [0.412, 0.398, 0.455, 0.431]


def test_average():
    assert summarise(WELLS).mean == pytest.approx(0.424)


def test_count():
    assert summarise(WELLS).n == 4


def test_blank():
    assert blank_correct([0.125, 0.75], 0.25) == [-0.125, 0.5]


def test_no_wells():
    with pytest.raises(ValueError):
        summarise([])


def test_one_well():
    assert summarise([0.4]).sd == 0


def test_order_is_irrelevant():
    assert summarise([3, 1, 2]) == summarise([1, 2, 3])


def test_odd_median():
    assert summarise([0.3, 0.1, 0.2]).median == 0.2


def test_input_is_kept():
    wells = [0.3, 0.1, 0.2]
    summarise(wells)
    assert wells == [0.3, 0.1, 0.2]
