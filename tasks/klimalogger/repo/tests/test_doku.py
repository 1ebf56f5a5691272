import re
import unittest
from pathlib import Path

from klimalogger.optionen import STANDARD, lade


class Doku(unittest.TestCase):
    def setUp(self):
        self.text = Path("docs/optionen.md").read_text()

    def test_jede_option_kommt_vor(self):
        for name in STANDARD:
            self.assertIn(f"`{name}`", self.text)

    def test_beispiel_laedt(self):
        lade(re.search(r"```ini\n(.*?)```", self.text, re.S)[1])
