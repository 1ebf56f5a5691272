import sqlite3
import unittest

from migrate import migrate


class SchemaTest(unittest.TestCase):
    def setUp(self):
        self.db = sqlite3.connect(":memory:")
        migrate(self.db)

    def add(self, ean, bestand=0):
        self.db.execute("INSERT INTO artikel (ean, name, bestand) VALUES (?, 'x', ?)", (ean, bestand))

    def test_ean_doppelt(self):
        self.add("2000000000015")
        self.assertRaises(sqlite3.IntegrityError, self.add, "2000000000015")

    def test_bestand_negativ(self):
        self.assertRaises(sqlite3.IntegrityError, self.add, "2000000000015", -1)

    def test_bestand_vorgabe(self):
        self.db.execute("INSERT INTO artikel (name) VALUES ('x')")
        self.assertEqual(self.db.execute("SELECT bestand FROM artikel").fetchone(), (0,))

    def test_zweiter_lauf(self):
        self.assertEqual(migrate(self.db), migrate(self.db))
