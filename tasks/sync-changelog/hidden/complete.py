import csv
import re
from pathlib import Path

HEADINGS = {"breaking": "Breaking", "security": "Security", "feature": "Added", "bug": "Fixed", "perf": "Faster"}
merged = {row["pr"]: row for row in csv.DictReader(open("release/merged.tsv"), delimiter="\t")}
shipped = {pr for path in Path("notes").glob("3.7.*.md") for pr in re.findall(r"#(\d+)", path.read_text())}

wanted = set()
for pr, row in merged.items():
    labels = set(row["labels"].split(","))
    is_internal = labels & {"internal", "docs", "ci"} and not labels & {"breaking", "security"}
    if not (is_internal or row["caused_by"] in merged or pr in shipped):
        wanted.add((pr, next(heading for label, heading in HEADINGS.items() if label in labels)))

sections = Path("notes/3.8.0.md").read_text().split("\n## ")[1:]
listed = {(pr, section.split("\n")[0]) for section in sections for pr in re.findall(r"#(\d+)", section)}
assert listed == wanted, listed ^ wanted
