import unittest

from jar import Jar


class Lifetime(unittest.TestCase):
    def test_rotating_all_day(self):
        now = 0
        jar = Jar(lambda: now)
        sid = jar.open("u")
        for now in range(600, 12 * 3600, 600):
            sid = jar.rotate(sid)
            self.assertEqual(jar.get(sid), "u")
        now = 12 * 3600
        self.assertIsNone(jar.get(sid))
