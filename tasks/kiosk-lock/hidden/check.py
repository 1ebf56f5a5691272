"""Lists every range and advisory that the lock file breaks."""
import operator
import re
import sys

COMPARE = {">=": operator.ge, "<=": operator.le, "<": operator.lt, "": operator.eq}


def parse(version):
    return tuple(map(int, version.split(".")))


def holds(version, term):
    sign, text = re.fullmatch(r"(\D*)(.+)", term).groups()
    have, base = parse(version), parse(text)
    if sign in ("^", "~"):
        fixed = 1 if sign == "^" and base[0] else 2
        return have >= base and have[:fixed] == base[:fixed]
    return COMPARE[sign](have, base)


def satisfies(version, wanted):
    return any(all(holds(version, term) for term in part.split()) for part in wanted.split("||"))


def breaches(index, advisories, lock):
    found = [
        ("range", name, need, wanted)
        for name, version in lock.items()
        for need, wanted in index[name, version].items()
        if not satisfies(lock[need], wanted)
    ]
    return found + [("advisory", key, name, bad) for key, name, bad in advisories if satisfies(lock[name], bad)]


if __name__ == "__main__":
    index = {}
    for line in open("mirror/index.txt"):
        head, _, needs = line.strip().partition(": ")
        index[tuple(head.split())] = dict(need.split(" ", 1) for need in needs.split(", ") if need)
    advisories = [line.strip().split(" ", 2) for line in open("mirror/advisories.txt")]
    found = breaches(index, advisories, dict(line.split() for line in open("plugins.lock")))
    sys.exit(str(found) if found else 0)
