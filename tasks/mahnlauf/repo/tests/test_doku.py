import unittest
from pathlib import Path

from mahnlauf.einstellungen import STANDARD


class Doku(unittest.TestCase):
    def test_jede_einstellung_kommt_vor(self):
        text = Path("BETRIEB.md").read_text()
        self.assertEqual([name for name in STANDARD if name not in text], [])
