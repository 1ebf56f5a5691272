import unittest

from tickfile.codec import dump, load


class CodecTest(unittest.TestCase):
    def test_round_trip(self):
        self.assertEqual(load(dump([b"ab", b"cd"])), b"abcd")

    def test_flipped_bit_is_refused(self):
        data = bytearray(dump([b"ab"]))
        data[9] ^= 1
        self.assertIsNone(load(bytes(data)))
