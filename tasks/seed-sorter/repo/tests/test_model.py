from sorter.model import fit

SEEDS = [((6.0, 3.4, 40000), "wheat"), ((9.0, 3.2, 45000), "barley"), ((7.5, 2.3, 30000), "rye")]


def test_recalls_its_examples():
    predict = fit(SEEDS)
    assert [predict(x) for x, _ in SEEDS] == ["wheat", "barley", "rye"]


def test_one_example_is_enough():
    assert fit(SEEDS[:1])((7.0, 3.0, 35000)) == "wheat"
