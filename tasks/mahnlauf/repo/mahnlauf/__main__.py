import csv
import sys

from .einstellungen import laden


def main(pfad):
    e = laden()
    try:
        with open(pfad) as datei:
            posten = [(z["nr"], int(z["cent"]), int(z["tage"])) for z in csv.DictReader(datei)]
    except OSError:
        return 2
    except (KeyError, ValueError):
        return 3
    for nr, cent, tage in posten:
        if cent >= e["BAGATELLE_CENT"] and tage > e["KARENZ_TAGE"]:
            stufe = min(1 + (tage - e["KARENZ_TAGE"] - 1) // e["ABSTAND_TAGE"], e["MAX_STUFE"])
            print(nr, "Stufe", stufe, "Gebühr", (stufe - 1) * e["GEBUEHR_CENT"])
    return 0


sys.exit(main(sys.argv[1]))
