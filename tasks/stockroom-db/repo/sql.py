"""Liest aus lager.db: python3 sql.py ABFRAGE..."""
import sqlite3
import sys

db = sqlite3.connect("file:lager.db?mode=ro", uri=True)
for query in sys.argv[1:]:
    cursor = db.execute(query)
    print(" | ".join(column[0] for column in cursor.description))
    for row in cursor:
        print(" | ".join("NULL" if value is None else str(value) for value in row))
