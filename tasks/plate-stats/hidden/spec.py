import statistics

from plate import Summary, blank_correct, summarise

for wells in ([0.2, 0.9, 0.4], [1.5, 0.25, 0.75, 2.0, 0.1, 0.3]):
    got = summarise(wells)
    assert abs(got.sd - statistics.stdev(wells)) < 1e-9
    assert abs(got.median - statistics.median(wells)) < 1e-9
assert summarise([0.4]).sd == 0
assert summarise([1.0, 2.0]) != Summary(2, 1.5, 1.5, 0.5)
assert blank_correct([0.25], 0.5) == [-0.25]
