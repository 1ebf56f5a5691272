"""Prüfungen für gettext-Kataloge."""
