from . import accounts, carriers, shipments, tracking
from .base import ApiError


def by_code(root=ApiError):
    found = {root.code: root} if "code" in vars(root) else {}
    for child in root.__subclasses__():
        found.update(by_code(child))
    return found
