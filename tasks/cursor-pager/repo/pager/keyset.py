from collections import namedtuple

from .cursor import decode, encode

Row = namedtuple("Row", "created id")


def page(rows, limit, cursor=None):
    """Returns the next rows, newest first, and the cursor that follows them."""
    rest = sorted(rows, reverse=True)
    if cursor:
        (created,) = decode(cursor)
        rest = [row for row in rest if row.created < created]
    items = rest[:limit]
    return items, encode(items[-1].created) if len(rest) > limit else None


def walk(rows, limit, cursor=None):
    """Returns the ids on every page from the cursor on."""
    ids = []
    while True:
        items, cursor = page(rows, limit, cursor)
        ids += [row.id for row in items]
        if not cursor:
            return ids
