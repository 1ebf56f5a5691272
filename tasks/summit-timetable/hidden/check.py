"""Lists every breach of the condition in the timetable."""
import csv
import itertools
import sys


def minute(day, clock):
    return ["Thu", "Fri"].index(day) * 1440 + int(clock[:2]) * 60 + int(clock[3:])


def breaches(talks, speakers, rooms, slots):
    found, spans = [], {}
    for slot in slots:
        talk = talks[slot["talk"]]
        start = minute(slot["day"], slot["start"])
        end = start + int(talk["minutes"])
        seats = int(rooms[slot["room"]]["tables" if talk["format"] == "workshop" else "rows"])
        excess = int(talk["full_pass"]) + int(talk["day_pass"]) - seats
        if excess > 0:
            found.append(("seats", talk["id"], excess))
        for name in talk["speakers"].split():
            early = minute(*speakers[name]["arrives"].split()) - start
            late = end - minute(*speakers[name]["leaves"].split())
            if max(early, late) > 0:
                found.append(("early" if early > 0 else "late", talk["id"], max(early, late), name))
            spans.setdefault(name, []).append((start, end, talk["id"]))
    for name, own in spans.items():
        for first, second in itertools.combinations(sorted(own), 2):
            if second[0] < first[1]:
                found.append(("clash", first[2], first[1] - second[0], name, second[2]))
    return found


def table(path, key):
    return {row[key]: row for row in csv.DictReader(open(path))}


if __name__ == "__main__":
    data = table("data/talks.csv", "id"), table("data/speakers.csv", "speaker"), table("data/rooms.csv", "room")
    found = breaches(*data, list(csv.DictReader(open("timetable.csv"))))
    sys.exit(str(found) if found else 0)
