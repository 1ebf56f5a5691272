import struct

MAGIC = b"TICK"
VERSION = 3

# magic, version, flags, record count, first timestamp
HEADER = struct.Struct("<4sBxHIq")
# CRC-32 of everything before it
TRAILER = struct.Struct("!I")

LEVELS = {"fast": 1, "balanced": 6, "archive": 9}
