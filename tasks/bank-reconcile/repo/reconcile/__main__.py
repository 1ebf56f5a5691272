import csv
from pathlib import Path

from .match import pair

statement, ledger = (list(csv.DictReader(open(f"data/{name}.csv"))) for name in ("statement", "ledger"))
pairs = pair(statement, ledger)
rows = [f"{line['id']},{line['text']},{pairs[line['id']]}\n" for line in statement if line["id"] in pairs]
Path("matches.csv").write_text("id,text,invoice\n" + "".join(rows))
print(f"matched {len(pairs)} of {len(statement)}")
