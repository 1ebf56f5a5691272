import re
import unittest
from pathlib import Path


class Handbuch(unittest.TestCase):
    def test_nennt_optionen_und_codes(self):
        code = "".join(path.read_text() for path in Path("pocheck").glob("*.py"))
        handbuch = Path("docs/handbuch.md").read_text()
        fehlt = sorted({name for name in re.findall(r'"(--[a-z-]+|P\d{3})"', code) if name not in handbuch})
        self.assertEqual(fehlt, [])
