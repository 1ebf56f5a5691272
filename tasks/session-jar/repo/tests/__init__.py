"""Tests der Sitzungsverwaltung."""
