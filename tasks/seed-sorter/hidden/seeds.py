"""Draws seeds. As a script, writes the data folder."""
import os
import random

SHAPES = {"wheat": (6.2, 3.3, 40000), "barley": (8.8, 3.3, 43000), "rye": (7.4, 2.3, 35000)}


def draw(count, seed):
    rng = random.Random(seed)
    for _ in range(count):
        species = rng.choice(list(SHAPES))
        length, width, mass = SHAPES[species]
        yield (round(rng.gauss(length, 0.4), 2), round(rng.gauss(width, 0.18), 2), round(rng.gauss(mass, 6000))), species


if __name__ == "__main__":
    os.makedirs("data")
    for name, count, seed in (("field-1", 60, 1), ("field-2", 60, 2), ("holdout", 100, 3)):
        lines = [",".join(map(str, (*x, species))) for x, species in draw(count, seed)]
        open(f"data/{name}.csv", "w").write("\n".join(["length_mm,width_mm,mass_ug,species", *lines, ""]))
