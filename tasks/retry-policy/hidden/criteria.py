"""Holds docs/retries.md against the acceptance criteria."""
import os
import re

text = open("docs/retries.md").read()
lines = text.splitlines()
source = open(os.environ["ORIGINAL"] + "/policy.go").read()
rows = {row[0]: row[1].strip() for row in re.findall(r"^\| `?(\w+)`? +\|(.*?)\|", text, re.M)}
assert set(re.findall(r"^\t([A-Z]\w+) +\S+ +//", source, re.M)) <= set(rows)
defaults = {"MaxAttempts": "5", "BaseDelay": "1s", "Factor": "3", "MaxDelay": "20s|20000ms", "MaxRetryAfter": "2m|120s"}
for field, value in defaults.items():
    assert re.fullmatch(value, rows[field]), field
prose = " ".join(line for line in lines if not line.startswith("|"))
statuses = set(re.findall(r"\b[45]\d\d\b", prose))
for low, high in re.findall(r"(5\d\d) to (5\d\d)", prose):
    statuses |= {str(n) for n in range(int(low), int(high) + 1)}
assert statuses == {"408", "429", "500", "502", "503", "504"}
assert re.findall(r"\b(\d+)s\b", prose) == ["1", "3", "9", "20"]
assert "Retry-After" in prose and "gives up" in prose
assert len(lines) <= 40 and max(map(len, lines)) <= 80
assert "(docs/retries.md)" in open("README.md").read()
