import csv

from reconcile.match import pair

statement, ledger, matches = (list(csv.DictReader(open(f"{p}.csv"))) for p in ("data/statement", "data/ledger", "matches"))
want = {line["id"]: line["text"][-4:] for line in statement}
assert {row["id"]: row["invoice"] for row in matches} == want == pair(statement, ledger)
booked = {entry["invoice"]: entry["cents"] for entry in ledger}
assert all(booked[want[line["id"]]] == line["cents"] for line in statement)
assert pair([{"id": "X", "text": "invoice no 7001", "cents": "5"}], [{"invoice": "7001", "cents": "5"}]) == {"X": "7001"}
