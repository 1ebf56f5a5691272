import csv
import io

from .amounts import to_cents


def clean(text):
    rows = csv.DictReader(io.StringIO(text.lstrip("\ufeff")))
    return [(" ".join(row["Payee"].split()), to_cents(row["Amount"])) for row in rows if row["Amount"].strip()]
