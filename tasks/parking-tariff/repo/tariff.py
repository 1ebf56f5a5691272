"""Car park charges, in pence."""

# site: (minutes in a block, pence for each started block, cap for one stay)
SITES = {
    "quay": (30, 90, 1400),
    "market": (60, 160, 1100),
    "station": (60, 210, 1800),
    "abbey": (30, 60, 900),
    "leisure": (60, 110, 800),
}
GRACE = 10
EVENING = "18:00"


def charge(site, day, vehicle, permit, start, minutes):
    block, rate, cap = SITES[site]
    if minutes <= GRACE:
        return 0
    if permit == "staff" and site == "leisure":
        return 0
    pence = min(-(-minutes // block) * rate, cap)
    if day == "sun" or start >= EVENING:
        pence = min(pence, cap // 2)
    if vehicle == "van" and site in ("quay", "market"):
        pence += 150
    if vehicle == "bike" or (vehicle == "ev" and site == "station"):
        pence //= 2
    if permit == "resident" and day not in ("sat", "sun"):
        pence = pence * 4 // 5
    if permit == "trader" and site == "market":
        pence = max(pence - 200, 0)
    return pence
