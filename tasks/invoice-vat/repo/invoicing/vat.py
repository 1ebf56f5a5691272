from typing import NamedTuple

RATES = {"standard": 1900, "reduced": 700, "zero": 0}


class Line(NamedTuple):
    quantity: int
    unit_cents: int
    rate: str

    @property
    def net(self):
        return self.quantity * self.unit_cents


def vat_total(lines):
    return sum(round(line.net * RATES[line.rate] / 10_000) for line in lines)


def gross_total(lines):
    return sum(line.net for line in lines) + vat_total(lines)
