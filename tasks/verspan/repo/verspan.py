"""Version ranges: ^1.2.3, ~1.2.3, and comparisons such as >=1.2.3 <2.0.0."""
import operator
import re

OPS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}


def key(version):
    core, _, pre = version.partition("-")
    numbers = tuple(int(part) for part in core.split("."))
    return numbers, not pre, pre.split(".")


def ceiling(sign, version):
    major, minor, patch = key(version)[0]
    if sign == "~":
        return major, minor + 1, 0
    return major + 1, 0, 0


def satisfies(version, spec):
    for term in spec.split():
        sign, bound = re.fullmatch(r"([\^~]|[<>]=?|=)(.+)", term).groups()
        if sign in OPS:
            if not OPS[sign](key(version), key(bound)):
                return False
        elif key(version) < key(bound) or key(version)[0] >= ceiling(sign, bound):
            return False
    return True
