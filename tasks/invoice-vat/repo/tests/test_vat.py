from invoicing.vat import Line, vat_total


def test_empty_invoice():
    assert vat_total([]) == 0


def test_one_standard_line():
    assert vat_total([Line(1, 10000, "standard")]) == 1900


def test_one_reduced_line():
    assert vat_total([Line(1, 10000, "reduced")]) == 700


def test_zero_rated_export():
    assert vat_total([Line(4, 2599, "zero")]) == 0


def test_quantity():
    assert vat_total([Line(3, 1999, "standard")]) == 1139


def test_rounds_down():
    assert vat_total([Line(1, 101, "standard")]) == 19


def test_rounds_up():
    assert vat_total([Line(1, 104, "standard")]) == 20


def test_half_cent_standard():
    assert vat_total([Line(1, 150, "standard")]) == 29


def test_half_cent_reduced():
    assert vat_total([Line(1, 150, "reduced")]) == 11


def test_small_lines():
    assert vat_total([Line(1, 2, "standard"), Line(2, 1, "standard")]) == 1


def test_mixed_rates():
    assert vat_total([Line(1, 102, "standard"), Line(1, 106, "reduced")]) == 26


def test_discount_line():
    assert vat_total([Line(1, 5000, "standard"), Line(1, -500, "standard")]) == 855


def test_plain_invoice():
    assert vat_total([Line(1, 10000, "standard")]) == 1900


def test_credit_note():
    assert vat_total([Line(1, -10000, "standard")]) == -1900


def test_returned_lamp():
    assert vat_total([Line(-1, 3404, "standard")]) == -647


def test_returned_book():
    assert vat_total([Line(-1, 1250, "reduced")]) == -88


def test_exchange():
    assert vat_total([Line(1, 2000, "standard"), Line(-1, 2000, "standard")]) == 0


def test_books_only():
    assert vat_total([Line(1, 10000, "reduced")]) == 700


def test_pallet_order():
    assert vat_total([Line(480, 12995, "standard")]) == 1185144


def test_free_sample():
    assert vat_total([Line(1, 0, "standard"), Line(2, 1260, "reduced")]) == 176
