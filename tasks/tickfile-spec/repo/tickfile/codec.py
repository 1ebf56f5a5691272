import logging
import zlib

from .layout import HEADER, LEVELS, MAGIC, TRAILER, VERSION

log = logging.getLogger("tickfile")
PRESET = "archive"


def dump(records, start=0, flags=0, level=None):
    level = LEVELS[PRESET] if level is None else level
    data = HEADER.pack(MAGIC, VERSION, flags, len(records), start)
    data += zlib.compress(b"".join(records), level)
    return data + TRAILER.pack(zlib.crc32(data))


def load(data):
    body, (crc,) = data[: -TRAILER.size], TRAILER.unpack(data[-TRAILER.size :])
    if crc != zlib.crc32(body):
        log.error("ERROR checksum mismatch, file is corrupt")
        return None
    return zlib.decompress(body[HEADER.size :])
