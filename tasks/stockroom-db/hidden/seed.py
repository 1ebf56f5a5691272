import sqlite3

db = sqlite3.connect("lager.db")
db.executescript(open("migrations/001_start.sql").read() + "PRAGMA user_version = 1;")
db.executemany("INSERT INTO lieferant VALUES (?, ?)", enumerate(["Nordwerk", "Südstahl", "Westholz"], 1))
for i in range(1, 387):
    ean = None if i in (40, 41, 207) else str(2000000000000 + i * 37)
    name = f"{['Schraube', 'Dübel', 'Winkel', 'Mutter'][i % 4]} {i}"
    db.execute("INSERT INTO artikel VALUES (?, ?, ?, ?, ?)", (i, ean, name, i * 13 % 90, None if i in (90, 180) else i % 3 + 1))
db.commit()
