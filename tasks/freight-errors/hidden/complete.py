import re
from pathlib import Path

from freight.errors import by_code

rows = re.findall(r"^\| `(\w+)` \| (\d+) \|", Path("docs/errors.md").read_text(), re.M)
documented = {(code, int(status)) for code, status in rows}
sent = {(code, error().to_response()[0]) for code, error in by_code().items()}
assert documented == sent, documented ^ sent
