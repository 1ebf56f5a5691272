import re
from pathlib import Path

raw = Path("docs/handbuch.md").read_text()
text = re.sub(r"<!--.*?-->", "", raw, flags=re.S)
DEFAULTS = {"encoding": "utf-8", "placeholder": "%[sd]", "max-ratio": "1.8", "max-reports": "20", "min-length": "12"}
for name, default in DEFAULTS.items():
    assert re.search(rf"`--{name}`.*`{re.escape(default)}`", text), name
for code in ("P101", "P102", "P201", "P202", "0", "1", "2"):
    assert re.search(rf"^- `{code}`: \w", text, flags=re.M), code
assert "python3 -m pocheck " in text
assert max(map(len, raw.splitlines())) <= 80
