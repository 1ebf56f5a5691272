import re


def reference(text):
    found = re.search(r"INV-(\d{4})", text)
    return found and found[1]


def pair(statement, ledger):
    """Maps the id of each statement line to an invoice. No invoice is used twice."""
    unpaid, pairs = list(ledger), {}
    for line in statement:
        number = reference(line["text"])
        for entry in unpaid:
            if entry["cents"] == line["cents"] and entry["invoice"] == number:
                pairs[line["id"]] = entry["invoice"]
                unpaid.remove(entry)
                break
    return pairs
