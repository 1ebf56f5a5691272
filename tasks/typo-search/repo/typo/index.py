from .distance import distance

LIMIT = 2


class Index:
    def __init__(self, words):
        self.words = sorted(set(words))

    def suggest(self, query):
        scored = [(distance(query, word), word) for word in self.words]
        return [word for edits, word in sorted(scored) if edits <= LIMIT]
