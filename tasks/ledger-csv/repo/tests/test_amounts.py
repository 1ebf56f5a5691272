import pytest

from ledger.amounts import to_cents


def test_whole():
    assert to_cents("12") == 1200


def test_two_places():
    assert to_cents("12.34") == 1234


def test_one_place():
    assert to_cents("12.5") == 1250


def test_no_leading_zero():
    assert to_cents(".75") == 75


def test_dollar():
    assert to_cents("$40.00") == 4000


def test_euro():
    assert to_cents("€7.10") == 710


def test_thousands():
    assert to_cents("1,234.50") == 123450


def test_swiss():
    assert to_cents("1'234.50") == 123450


def test_padded():
    assert to_cents("  9.99 ") == 999


def test_plus():
    assert to_cents("+3.00") == 300


def test_minus():
    assert to_cents("-18.20") == -1820


def test_minus_dollar():
    assert to_cents("-$5.00") == -500


def test_parens():
    assert to_cents("(18.20)") == -1820


def test_export_case_14():
    assert to_cents("18.20-") == -1820


def test_parens_thousands():
    assert to_cents("($2,000.00)") == -200000


def test_credit():
    assert to_cents("55.00 CR") == 5500


def test_debit():
    assert to_cents("55.00 DR") == -5500


def test_debit_lower():
    assert to_cents("6.40dr") == -640


def test_grouped():
    assert to_cents("1,234.50") == 123450


def test_fx_rate_a():
    assert to_cents("2.674") == 267


def test_fx_rate_b():
    assert to_cents("1.005") == 101


def test_fx_rate_c():
    assert to_cents("0.996") == 100


def test_zero():
    assert to_cents("0.00") == 0


def test_refund():
    assert to_cents("-18.20") == -1820


def test_empty():
    with pytest.raises(ValueError):
        to_cents("")


def test_words():
    with pytest.raises(ValueError):
        to_cents("n/a")


def test_two_points():
    with pytest.raises(ValueError):
        to_cents("1.2.3")
