"""Prints a few hundred cases, with the length of each shortest script."""
import functools
import random

rng = random.Random(7)


def changes(a, b):
    @functools.cache
    def common(i, j):
        if i == len(a) or j == len(b):
            return 0
        return common(i + 1, j + 1) + 1 if a[i] == b[j] else max(common(i + 1, j), common(i, j + 1))

    return len(a) + len(b) - 2 * common(0, 0)


EDITS = {
    "insert": lambda a, i: a[:i] + "x" + a[i:],
    "remove": lambda a, i: a[:i] + a[i + 1 :],
    "repeat": lambda a, i: a[:i] + a[i - 1 :],
    "truncate": lambda a, i: a[:i],
    "rotate": lambda a, i: a[i:] + a[:i],
}
for name, edit in EDITS.items():
    for size in range(4, 12):
        for at in range(1, size):
            a = "".join(rng.choice("abcdef") for _ in range(size))
            print(f"{name}_len{size}_at{at}|{a}|{edit(a, at)}|{changes(a, edit(a, at))}")
