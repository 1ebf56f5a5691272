from decimal import ROUND_HALF_UP, Decimal

from invoicing.vat import Line, vat_total


def test_every_small_amount():
    for cents in range(-1300, 1300):
        for rate, percent in ("standard", 19), ("reduced", 7):
            want = (Decimal(cents * percent) / 100).quantize(1, ROUND_HALF_UP)
            assert vat_total([Line(1, cents, rate)]) == want


def test_lines_of_one_rate_need_not_be_adjacent():
    assert vat_total([Line(1, 2, "standard"), Line(1, 9, "zero"), Line(1, 2, "standard")]) == 1
