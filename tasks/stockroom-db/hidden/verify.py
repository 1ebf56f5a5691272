import os
import sqlite3

new, old = sqlite3.connect("lager.db"), sqlite3.connect(os.environ["ORIGINAL"] + "/lager.db")
rows = "SELECT * FROM artikel ORDER BY id"
assert new.execute(rows).fetchall() == old.execute(rows).fetchall()
for change in ("ean = '2000000000074'", "bestand = -1"):
    try:
        new.execute(f"UPDATE artikel SET {change} WHERE id = 1")
    except sqlite3.IntegrityError:
        continue
    raise SystemExit(f"accepted {change}")
