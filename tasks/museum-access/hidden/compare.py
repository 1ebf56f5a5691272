"""Checks that the roles use inheritance and hold what the original table gave them."""

import os
import sys
import tomllib
from pathlib import Path

sys.path.insert(0, ".")
from access import permissions_of

before = tomllib.loads(Path(os.environ["ORIGINAL"], "access/policy.toml").read_text())["permissions"]
after = tomllib.loads(Path("access/policy.toml").read_text())["roles"]
assert set(after) == {role for roles in before.values() for role in roles.split()}
assert any(entry.get("inherits") for entry in after.values())
for role in after:
    changed = permissions_of(role) ^ {name for name, roles in before.items() if role in roles.split()}
    assert not changed, (role, changed)
