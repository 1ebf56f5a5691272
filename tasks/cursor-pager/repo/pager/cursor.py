import base64
import json


def encode(*numbers):
    return base64.urlsafe_b64encode(json.dumps(numbers).encode()).decode()


def decode(token):
    return tuple(json.loads(base64.urlsafe_b64decode(token)))
