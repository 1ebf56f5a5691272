import re
import sys

from mahnlauf.einstellungen import laden

text = open("BETRIEB.md").read()
assert "python3 -m mahnlauf offen.csv" in text
for name, wert in laden({}).items():
    assert re.search(rf"^\|.*{name}.*\| {wert} \|", text, re.M), name
for code, wort in (0, "Erfolg"), (2, "lesbar"), (3, "ungültig"):
    assert re.search(rf"^\W+{code}\W.*{wort}", text, re.M), code
assert max(map(len, text.splitlines())) <= 80
assert len(text.splitlines()) <= 40
