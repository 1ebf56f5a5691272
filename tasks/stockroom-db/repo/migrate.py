import sqlite3
import sys
from pathlib import Path


def migrate(db):
    version = db.execute("PRAGMA user_version").fetchone()[0]
    for path in sorted(Path(__file__).with_name("migrations").glob("*.sql")):
        number = int(path.name[:3])
        if number > version:
            db.executescript(f"BEGIN; {path.read_text()}; PRAGMA user_version = {number}; COMMIT;")
            version = number
    return version


if __name__ == "__main__":
    lock = Path(sys.argv[1] + ".lock")
    if lock.exists():
        sys.exit(f"{sys.argv[1]} ist gesperrt: {lock.read_text().strip()}")
    try:
        print(f"{sys.argv[1]}: Version {migrate(sqlite3.connect(sys.argv[1]))}")
    except sqlite3.Error as error:
        sys.exit(f"Migration abgebrochen: {error}")
