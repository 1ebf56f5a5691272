import unittest

from access import allowed, permissions_of

ROLES = """
auditor cataloguer collections conservator courier curator deputy development exhibitions fundraiser
guide handler lab_head photographer publisher registrar researcher technician volunteer
""".split()


def holders(permission):
    return {role for role in ROLES if allowed(role, permission)}


class AccessTest(unittest.TestCase):
    def test_every_role_sees_the_catalogue(self):
        self.assertEqual(holders("object.view"), set(ROLES))

    def test_volunteers_only_look(self):
        self.assertEqual(permissions_of("volunteer"), {"object.view", "exhibit.view", "image.view"})

    def test_auditors_change_nothing(self):
        self.assertEqual({name.split(".")[1] for name in permissions_of("auditor")}, {"view", "export", "audit"})

    def test_who_may_deaccession(self):
        self.assertEqual(holders("object.deaccession"), {"collections"})

    def test_who_may_approve_loans(self):
        self.assertEqual(holders("loan.approve"), {"collections", "deputy"})

    def test_who_may_approve_treatment(self):
        self.assertEqual(holders("treatment.approve"), {"deputy", "lab_head"})

    def test_who_may_approve_valuations(self):
        self.assertEqual(holders("valuation.approve"), {"deputy"})

    def test_who_may_export_donors(self):
        self.assertEqual(holders("donor.export"), {"development"})

    def test_who_may_license_images(self):
        self.assertEqual(holders("image.license"), {"development", "publisher"})

    def test_who_may_create_users(self):
        self.assertEqual(holders("user.create"), {"deputy"})

    def test_who_may_insure_shipments(self):
        self.assertEqual(holders("shipment.insure"), {"collections", "deputy", "registrar"})

    def test_unknown_role_holds_nothing(self):
        self.assertEqual(permissions_of("visitor"), frozenset())

    def test_unknown_permission_is_an_error(self):
        with self.assertRaises(KeyError):
            allowed("deputy", "object.sell")
