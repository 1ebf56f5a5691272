import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Summary:
    n: int
    mean: float
    median: float
    sd: float


def blank_correct(values, blank):
    return [value - blank for value in values]


def summarise(values):
    if not values:
        raise ValueError("no wells")
    n = len(values)
    mean = sum(values) / n
    median = sorted(values)[n // 2]
    sd = math.sqrt(sum((value - mean) ** 2 for value in values) / n)
    return Summary(n, mean, median, sd)
