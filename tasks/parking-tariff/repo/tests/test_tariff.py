from pathlib import Path

import pytest

from tariff import charge


def clock(text):
    hours, minutes = text.split(":")
    return int(hours) * 60 + int(minutes)


def load():
    above = []
    for line in Path(__file__).with_name("cases.txt").read_text().splitlines():
        if line.startswith("#"):
            continue
        above = [above[i] if cell == '"' else cell for i, cell in enumerate(line.split())]
        name, site, day, vehicle, permit, start, end, pence = above
        minutes = (clock(end) - clock(start)) % 1440
        yield pytest.param((site, day, vehicle, permit, start, minutes), int(pence), id=name)


@pytest.mark.parametrize(("stay", "pence"), list(load()))
def test_charge(stay, pence):
    assert charge(*stay) == pence
