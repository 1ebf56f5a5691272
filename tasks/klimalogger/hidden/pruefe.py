import re
import sys

from klimalogger.optionen import STANDARD

text = open("docs/optionen.md").read()
ok = max(map(len, text.splitlines())) <= 80 and "KeyError" in text and "ValueError" in text
for name, wert in STANDARD.items():
    zeile = re.search(rf"^\| `{name}` +\| ([\d,]+)[^|]*\| (\S+)", text, re.M)
    ok = ok and zeile and float(zeile[1].replace(",", ".")) == wert
sys.exit(0 if ok else 1)
