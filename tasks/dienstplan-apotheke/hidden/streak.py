import csv
import sys

days = [{row["frueh"], row["spaet"]} for row in csv.DictReader(open("plan.csv"))]
sys.exit(any(set.intersection(*days[i : i + 4]) for i in range(len(days) - 3)))
