import math

from .data import load


def train():
    return fit(load("field-1.csv"))


def fit(seeds):
    def predict(x):
        return min(seeds, key=lambda seed: math.dist(seed[0], x))[1]

    return predict
