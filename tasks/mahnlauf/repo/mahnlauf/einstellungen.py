import os

STANDARD = {
    "KARENZ_TAGE": 3,
    "ABSTAND_TAGE": 14,
    "GEBUEHR_CENT": 500,
    "BAGATELLE_CENT": 100,
    "MAX_STUFE": 3,
}

TARIFE = {
    "2023": {},
    "2025": {"GEBUEHR_CENT": 250},
    "gewerbe": {"GEBUEHR_CENT": 4000, "ABSTAND_TAGE": 10},
}
TARIF = "2025"


def laden(umgebung=os.environ):
    werte = {**STANDARD, **TARIFE[TARIF]}
    return {name: int(umgebung.get(name, wert)) for name, wert in werte.items()}
