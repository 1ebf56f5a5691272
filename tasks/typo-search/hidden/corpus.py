"""Writes the word list, and the suggestions that the plain algorithm gives for the queries."""
import json
from pathlib import Path

from typo.index import Index

STEMS = """act bend build call charge check claim count cover draw fill fold form head join kind load lock mark match
mount move name order pack paint place play print read search sort start test turn view work""".split()
words = [p + s + e for p in ("", "re", "un", "pre") for s in STEMS for e in ("", "s", "er", "ing")]
queries = [word[:2] + word[3:] if i % 2 else word[:-1] + "x" for i, word in enumerate(words[5::29])]
Path("data/words.txt").write_text("\n".join(words) + "\n")
index = Index(words)
Path("data/expected.json").write_text(json.dumps({query: index.suggest(query) for query in queries}) + "\n")
