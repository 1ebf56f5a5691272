from events import OPEN
from standings.tiebreaks import cut1, sonneborn

ODD = ["A 1-0 B", "C bye", "A = C", "B bye", "B 0-1 C", "A bye"]


def test_unplayed_round_is_the_one_cut():
    assert cut1(OPEN, "Fay") == 3.5
    assert cut1(ODD, "A") == 3.5


def test_sonneborn_skips_unplayed_rounds():
    assert sonneborn(ODD, "A") == 2.25
