import tomllib
from pathlib import Path

_POLICY = tomllib.loads(Path(__file__).with_name("policy.toml").read_text())


def permissions_of(role):
    return frozenset(name for name, roles in _POLICY["permissions"].items() if role in roles.split())


def allowed(role, permission):
    if permission not in _POLICY["permissions"]:
        raise KeyError(permission)
    return permission in permissions_of(role)
