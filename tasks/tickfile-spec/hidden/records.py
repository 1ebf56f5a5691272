"""Writes the record types of each market, and their tests."""
MARKETS = ["equities", "futures", "options", "bonds", "currencies", "metals", "funds"]
KINDS = {
    "Trade": "price:q size:I side:B", "Quote": "bid:q ask:q bid_size:I ask_size:I", "Cancel": "order:Q reason:B",
    "Auction": "price:q matched:I imbalance:i", "Halt": "reason:B resumes:q", "Settlement": "price:q session:H",
    "Depth": "level:B price:q size:I orders:H", "Correction": "trade:Q price:q size:I", "Summary": "high:q low:q volume:Q",
}
for m, market in enumerate(MARKETS):
    out = [f'"""Record types of the {market} feed. Each packs into the body of a tick file."""\nimport struct\nfrom typing import NamedTuple\n']
    for k, (kind, spec) in enumerate(KINDS.items()):
        fields = [each.split(":") for each in (spec + ["", " month:H", " strike:q", " coupon:I", " pair:H", " purity:H", " share_class:B"][m]).split()]
        shape, tag = "<B" + "".join(code for _, code in fields), 16 * m + k + 1
        out.append(f"\nclass {kind}(NamedTuple):\n" + "".join(f"    {name}: int\n" for name, _ in fields) + f'''
    def pack(self):
        return struct.pack("{shape}", {tag}, *self)

    @classmethod
    def unpack(cls, data):
        tag, *values = struct.unpack("{shape}", data)
        if tag != {tag}:
            raise ValueError(f"tag {{tag}} is not {market}.{kind}")
        return cls(*values)
''')
    open(f"tickfile/{market}.py", "w").write("\n".join(out))
    tests = [f"import unittest\n\nfrom tickfile import {market}\nfrom tickfile.codec import dump, load\n"]
    for kind in KINDS:
        tests.append(f'''
class {kind}Test(unittest.TestCase):
    record = {market}.{kind}(*range(len({market}.{kind}._fields)))

    def test_round_trip(self):
        self.assertEqual({market}.{kind}.unpack(self.record.pack()), self.record)

    def test_through_a_file(self):
        self.assertEqual(load(dump([self.record.pack()])), self.record.pack())

    def test_wrong_tag(self):
        self.assertRaises(ValueError, {market}.{kind}.unpack, bytes(1) + self.record.pack()[1:])

    def test_short_input(self):
        self.assertRaises(Exception, {market}.{kind}.unpack, self.record.pack()[:-1])

    def test_oversized_field(self):
        self.assertRaises(Exception, self.record._make(2**64 for _ in self.record).pack)
''')
    open(f"tests/test_{market}.py", "w").write("\n".join(tests))
