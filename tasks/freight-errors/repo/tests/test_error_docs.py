import re
import unittest
from pathlib import Path

from freight.errors import by_code

ROWS = re.findall(r"^\| `(\w+)` \| (\d+) \| (.+) \|$", Path("docs/errors.md").read_text(), re.M)
ERRORS = by_code()


class ErrorDocs(unittest.TestCase):
    def test_table_is_filled_in(self):
        self.assertTrue(ROWS)

    def test_codes_match_source(self):
        self.assertEqual([code for code, _, _ in ROWS if code not in ERRORS], [])

    def test_statuses_match_source(self):
        sent = {error.status for error in ERRORS.values()}
        self.assertEqual([code for code, status, _ in ROWS if int(status) not in sent], [])

    def test_sorted_without_repeats(self):
        codes = [code for code, _, _ in ROWS]
        self.assertEqual([(a, b) for a, b in zip(codes, codes[1:]) if a >= b], [])
