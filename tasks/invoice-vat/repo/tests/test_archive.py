"""Invoices that were already sent must still come to the same total."""
import csv
from pathlib import Path

import pytest

from invoicing.vat import Line, gross_total

with open(Path(__file__).with_name("archive.csv")) as file:
    ROWS = list(csv.DictReader(file))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["number"])
def test_reissue(row):
    line = Line(int(row["quantity"]), int(row["unit_cents"]), row["rate"])
    assert gross_total([line]) == int(row["gross"])
