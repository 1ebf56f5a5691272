import unittest
from argparse import Namespace

from pocheck.rules import problems

OPTIONS = Namespace(placeholder="%[sd]", max_ratio=2, min_length=5)


class Regeln(unittest.TestCase):
    def test_fehlende_uebersetzung(self):
        self.assertEqual([code for code, _ in problems("Save", "", OPTIONS)], ["P101"])

    def test_platzhalter(self):
        self.assertEqual([code for code, _ in problems("%d files", "Dateien", OPTIONS)], ["P102"])
