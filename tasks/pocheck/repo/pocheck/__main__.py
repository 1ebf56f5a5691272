import argparse
import re
import sys

from .rules import problems

SHORT_TEXT, SCREENFUL = 12, 20

parser = argparse.ArgumentParser(prog="pocheck")
parser.add_argument("katalog")
parser.add_argument("--encoding", default="utf-8")
parser.add_argument("--placeholder", default="%[sd]")
parser.add_argument("--max-ratio", type=float, default=1.8)
parser.add_argument("--max-reports", type=int, default=SCREENFUL)
parser.add_argument("--min-length", type=int, default=SHORT_TEXT)
options = parser.parse_args()

try:
    text = open(options.katalog, encoding=options.encoding).read()
except (OSError, UnicodeError) as error:
    parser.exit(2, f"{error}\n")
pairs = re.findall(r'msgid "(.+)"\nmsgstr "(.*)"', text)
found = [f"{code} {note}: {source}" for source, target in pairs for code, note in problems(source, target, options)]
print(*found[: options.max_reports], sep="\n")
sys.exit(1 if found else 0)
