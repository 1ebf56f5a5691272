from itertools import combinations

from programme import rows, sessions


def clashes(field):
    return [
        (a.talk, b.talk)
        for a, b in combinations(sessions(), 2)
        if getattr(a, field) == getattr(b, field) and a.day == b.day and a.start < b.end and b.start < a.end
    ]


def test_every_talk_is_placed_once():
    assert sorted(s.talk for s in sessions()) == sorted(talk["id"] for talk in rows("data/talks.csv"))


def test_rooms_exist():
    assert {s.room for s in sessions()} <= {room["room"] for room in rows("data/rooms.csv")}


def test_opening_hours():
    assert [s.talk for s in sessions() if s.day not in ("Thu", "Fri") or s.start < 540 or s.end > 1080] == []


def test_no_room_clashes():
    assert clashes("room") == []


def test_no_speaker_clashes():
    assert clashes("lead") == []
