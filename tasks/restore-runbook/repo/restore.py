"""Spielt eine Sicherung der Bestelldatenbank zurück."""
import argparse

MINUTE = 60
LOCK_WAIT = 10 * MINUTE
STEP_LIMIT = 15 * MINUTE
EXIT_OK, EXIT_USAGE, EXIT_CHECKSUM, EXIT_LOCKED = 0, 2, 3, 4


def parser():
    p = argparse.ArgumentParser(prog="restore.py")
    p.add_argument("--snapshot", default="latest", help="Name der Sicherung")
    p.add_argument("--target", default="standby", help="Zielinstanz")
    p.add_argument("--jobs", type=int, default=4, help="parallele Tabellen")
    p.add_argument("--timeout", type=int, default=STEP_LIMIT, help="Sekunden je Schritt")
    p.add_argument("--wait", type=int, default=LOCK_WAIT, help="Sekunden Warten auf die Sperre")
    return p


def plan(args):
    return [
        f"Sperre auf {args.target} holen (bis {args.wait} s)",
        f"Prüfsumme von {args.snapshot} vergleichen",
        f"Tabellen einspielen ({args.jobs} parallel, bis {args.timeout} s)",
    ]


if __name__ == "__main__":
    print("\n".join(plan(parser().parse_args())))
