import re

NOISE = re.compile(r"[$€£,'\s]")
NUMBER = re.compile(r"\d+(\.\d*)?|\.\d+")


def to_cents(text):
    body = NOISE.sub("", text).upper()
    debit = body.startswith("-")
    body = body.removeprefix("-").removeprefix("+").removesuffix("CR")
    if not NUMBER.fullmatch(body):
        raise ValueError(f"not an amount: {text!r}")
    cents = round(float(body) * 100)
    return -cents if debit else cents
