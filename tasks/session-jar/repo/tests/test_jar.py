import unittest

from jar import Jar, cookie


class JarTest(unittest.TestCase):
    def setUp(self):
        self.minute = 0
        self.jar = Jar(lambda: self.minute * 60)
        self.sid = self.jar.open("u1")

    def aktiv_bis(self, sid, ende):
        while self.minute < ende:
            self.minute = min(ende, self.minute + 20)
            user = self.jar.get(sid)
        return user

    def test_leerlauf(self):
        self.minute = 30
        self.assertIsNone(self.jar.get(self.sid))

    def test_zugriff_verlaengert(self):
        for self.minute in (29, 58, 87):
            self.assertEqual(self.jar.get(self.sid), "u1")

    def test_hoechstdauer(self):
        self.assertIsNone(self.aktiv_bis(self.sid, 720))

    def test_hoechstdauer_nach_rotation(self):
        self.minute = 10
        self.assertIsNone(self.aktiv_bis(self.jar.rotate(self.sid), 720))

    def test_rotation(self):
        neu = self.jar.rotate(self.sid)
        self.assertEqual([self.jar.get(self.sid), self.jar.get(neu)], [None, "u1"])

    def test_cookie(self):
        self.assertEqual(cookie("a"), "sid=a; HttpOnly; Secure; SameSite=Lax")
