import re

text = open("FORMAT.md").read()
assert max(map(len, text.splitlines())) <= 80
assert "TICK" in text and re.search(r"version is 3", text)
for field, offset, size in [("magic", 0, 4), ("version", 4, 1), ("flags", 6, 2), ("count", 8, 4), ("start", 12, 8)]:
    assert re.search(rf"{field}\W+(offset )?({offset}|0x{offset:02x})\W+{size}\b", text), field
assert re.search(r"Header[^#]*little-endian", text)
assert re.search(r"Trailer[^#]*(big-endian|network byte order)", text)
assert re.search(r"default[^.]*\b9\b", text)
