import configparser

MINUTE = 60

STANDARD = {
    "intervall": 5 * MINUTE,  # s
    "mittelung": 8,  # Messungen
    "alarm_oben": 38.5,  # °C
    "alarm_unten": 35.5,  # °C
    "alarm_verzug": 15 * MINUTE,  # s
    "feuchte_min": 85,  # %
    "puffer": 1 << 11,  # Einträge
}


def lade(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    werte = dict(STANDARD)
    for name, wert in parser["logger"].items():
        if name not in STANDARD:
            raise KeyError(f"unbekannte Option: {name}")
        werte[name] = type(STANDARD[name])(wert)
    if werte["alarm_unten"] >= werte["alarm_oben"]:
        raise ValueError("alarm_unten muss unter alarm_oben liegen")
    return werte
