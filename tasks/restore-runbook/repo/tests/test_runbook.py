import unittest
from pathlib import Path

import restore

TEXT = Path("docs/runbook.md").read_text()


class Runbook(unittest.TestCase):
    def test_abschnitte(self):
        titles = ["Voraussetzungen", "Ablauf", "Optionen", "Exit-Codes"]
        self.assertEqual([t for t in titles if f"## {t}" not in TEXT], [])

    def test_optionen(self):
        names = vars(restore.parser().parse_args([]))
        self.assertEqual([n for n in names if f"--{n}" not in TEXT], [])
