import pytest

from reconcile.match import pair, reference


@pytest.mark.parametrize("text", ["INV-2044", "thanks inv 2044", "Inv.2044 March"])
def test_reference(text):
    assert reference(text) == "2044"


def test_amount_must_agree():
    assert pair([{"id": "S1", "text": "INV-2044", "cents": "900"}], [{"invoice": "2044", "cents": "950"}]) == {}
