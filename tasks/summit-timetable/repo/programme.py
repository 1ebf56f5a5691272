import csv
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent


def rows(name):
    with open(ROOT / name, newline="") as file:
        return list(csv.DictReader(file))


@dataclass
class Session:
    talk: str
    day: str
    room: str
    start: int
    end: int
    lead: str


def sessions():
    talks = {talk["id"]: talk for talk in rows("data/talks.csv")}
    for slot in rows("timetable.csv"):
        talk = talks[slot["talk"]]
        hours, minutes = map(int, slot["start"].split(":"))
        start = hours * 60 + minutes
        yield Session(talk["id"], slot["day"], slot["room"], start, start + int(talk["minutes"]), talk["speakers"].split()[0])
