from ledger.clean import clean


def test_squeezes_payee_and_drops_blank_amounts():
    assert clean("\ufeffPayee,Amount\n Corner   Shop ,-4.10\nBalance,\n") == [("Corner Shop", -410)]
