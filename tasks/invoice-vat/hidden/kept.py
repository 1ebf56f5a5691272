"""Fails unless the table holds the input of every original test."""
import os
import runpy

from invoicing import vat

real, seen = vat.vat_total, set()
table = [tuple(case.values[0]) for case in runpy.run_path("tests/test_vat.py")["CASES"]]
vat.vat_total = lambda lines: seen.add(tuple(lines)) or real(lines)
for name, test in runpy.run_path(os.environ["ORIGINAL"] + "/tests/test_vat.py").items():
    if name.startswith("test_"):
        test()
assert seen <= set(table) and len(table) == len(set(table))
