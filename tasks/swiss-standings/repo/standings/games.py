from collections import namedtuple

Round = namedtuple("Round", "opponent points played")
POINTS = {"1-0": (1, 0), "0-1": (0, 1), "=": (0.5, 0.5), "+-": (1, 0)}


def rounds(event, player):
    for game in event:
        white, result, *rest = game.split()
        if result == "bye":
            if white == player:
                yield Round(None, 1, False)
        elif white == player:
            yield Round(rest[0], POINTS[result][0], result != "+-")
        elif rest[0] == player:
            yield Round(white, POINTS[result][1], result != "+-")


def score(event, player):
    return sum(r.points for r in rounds(event, player))
