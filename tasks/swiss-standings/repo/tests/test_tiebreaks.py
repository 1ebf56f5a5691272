from events import OPEN, QUAD
from standings.games import score
from standings.tiebreaks import buchholz, cut1, sonneborn


def test_score():
    assert score(OPEN, "Ana") == 2.5
    assert score(OPEN, "Ben") == 2
    assert score(OPEN, "Cem") == 1.5
    assert score(OPEN, "Dia") == 0
    assert score(OPEN, "Eli") == 1
    assert score(OPEN, "Fay") == 2
    assert score(QUAD, "Ivy") == 2


def test_buchholz():
    assert buchholz(OPEN, "Ana") == 3.5
    assert buchholz(OPEN, "Ben") == 5.5
    assert buchholz(OPEN, "Dia") == 5
    assert buchholz(OPEN, "Eli") == 2
    assert buchholz(OPEN, "Fay") == 3.5
    assert buchholz(QUAD, "Gus") == 4.5
    assert buchholz(QUAD, "Hal") == 5


def test_cut1():
    assert cut1(OPEN, "Ben") == 4.5
    assert cut1(OPEN, "Cem") == 4.5
    assert cut1(OPEN, "Dia") == 4
    assert cut1(OPEN, "Eli") == 2
    assert cut1(OPEN, "Fay") == 3.5
    assert cut1(QUAD, "Hal") == 3.5
    assert cut1(QUAD, "Ivy") == 3


def test_sonneborn():
    assert sonneborn(OPEN, "Ana") == 2.5
    assert sonneborn(OPEN, "Ben") == 3.25
    assert sonneborn(OPEN, "Cem") == 1
    assert sonneborn(OPEN, "Fay") == 1.75
    assert sonneborn(QUAD, "Gus") == 2
    assert sonneborn(QUAD, "Jo") == 2.5
