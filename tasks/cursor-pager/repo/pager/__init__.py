"""Cursor pagination for activity feeds."""
