"""Lists every rule of the README that the plan breaks, apart from those that the Go tests cover."""
import csv
import sys
from ipaddress import ip_address, ip_network


def span(text):
    if "-" in text:
        return tuple(int(ip_address(end)) for end in text.split("-"))
    network = ip_network(text)
    return int(network[0]), int(network[-1])


def needed(request):
    return -(-int(request["devices"]) * (100 + int(request["growth_pct"])) // 100) + 5


def breaches(sites, register, requests, plan):
    found = []
    taken = [(span(row["addresses"]), row) for row in register if row["state"] != "released"]
    for request in requests:
        name = request["name"]
        first, last = span(plan[name])
        if last - first + 1 < needed(request):
            found.append(("size", name))
        if not any(low <= first and last <= high for low, high in map(span, sites[request["site"]].split())):
            found.append(("site", name))
        found += [("overlap", name, row) for (low, high), row in taken if low <= last and first <= high]
    return found


def rows(path):
    return list(csv.DictReader(open(path)))


if __name__ == "__main__":
    sites = {row["site"]: row["blocks"] for row in rows("ipam/sites.csv")}
    plan = {row["name"]: row["subnet"] for row in rows("plan.csv")}
    found = breaches(sites, rows("ipam/register.csv"), rows("ipam/requests.csv"), plan)
    sys.exit(str(found) if found else 0)
