import csv
import unittest


def lies(pfad):
    with open(pfad) as datei:
        return list(csv.DictReader(datei))


TEAM = {p["name"]: p for p in lies("team.csv")}
PLAN = lies("plan.csv")
DIENSTE = [(z["tag"], z[s]) for z in PLAN for s in ("frueh", "spaet")]


class Plan(unittest.TestCase):
    def test_alles_besetzt(self):
        self.assertEqual([int(z["tag"]) for z in PLAN], list(range(1, 15)))
        self.assertEqual([d for d in DIENSTE if d[1] not in TEAM], [])

    def test_keine_doppelschicht(self):
        self.assertEqual(len(set(DIENSTE)), len(DIENSTE))

    def test_abwesenheit(self):
        for tag, name in DIENSTE:
            self.assertNotIn(tag, TEAM[name]["abwesend"].split(), name)

    def test_maximum(self):
        for name, person in TEAM.items():
            self.assertLessEqual(sum(n == name for _, n in DIENSTE), int(person["maximum"]), name)

    def test_ruhezeit(self):
        for heute, morgen in zip(PLAN, PLAN[1:]):
            self.assertNotEqual(heute["spaet"], morgen["frueh"], morgen["tag"])
