"""The acceptance criteria of the runbook."""
import re
import sys
from pathlib import Path

sys.path.insert(0, ".")
import restore

text = re.sub(r"<!--.*?-->", "", Path("docs/runbook.md").read_text(), flags=re.S)
sections = dict(re.findall(r"^## (.+)\n((?:(?!## ).*\n)*)", text, flags=re.M))
for title in ["Voraussetzungen", "Ablauf", "Optionen", "Exit-Codes"]:
    assert len(sections[title].split()) > 8, title
for name, default in vars(restore.parser().parse_args([])).items():
    (line,) = [each for each in sections["Optionen"].splitlines() if f"--{name}" in each]
    assert re.search(rf"\b{default}\b", line), name
for code, word in [(0, "Erfolg"), (2, "Aufruf"), (3, "Prüfsumme"), (4, "Sperre")]:
    assert re.search(rf"\b{code}\b.*{word}", sections["Exit-Codes"]), code
assert Path("ops/notfall.cmd").read_text().strip() in text
assert max(map(len, text.splitlines())) <= 80
