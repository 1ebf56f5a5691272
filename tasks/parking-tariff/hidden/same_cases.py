import os
import runpy
import sys

sys.path.insert(0, ".")


def cases(root):
    load = runpy.run_path(f"{root}/tests/test_tariff.py")["load"]
    return sorted((param.id, param.values) for param in load())


before, after = cases(os.environ["ORIGINAL"]), cases(".")
assert before == after, set(before) ^ set(after)
