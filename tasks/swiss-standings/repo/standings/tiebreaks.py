from .games import rounds, score


def contributions(event, player):
    return [score(event, r.opponent) for r in rounds(event, player) if r.played]


def buchholz(event, player):
    return sum(contributions(event, player))


def cut1(event, player):
    return sum(sorted(contributions(event, player))[:-1])


def sonneborn(event, player):
    return sum(r.points * score(event, r.opponent) for r in rounds(event, player) if r.opponent)
