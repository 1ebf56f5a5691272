"""Holt den Signierschlüssel für die Tests aus dem gemeinsamen Schlüsseldienst."""
import os
import pathlib


def fetch_key():
    seen = pathlib.Path(os.environ["TMPDIR"], "keystore-window")
    if not seen.exists():
        seen.touch()
        raise RuntimeError("429 Too Many Requests: Minutenkontingent erschöpft, Retry-After: 20")
    return b"testschluessel"
