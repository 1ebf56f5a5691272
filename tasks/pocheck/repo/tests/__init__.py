"""Tests für pocheck."""
