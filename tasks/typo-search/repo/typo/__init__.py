"""Spelling suggestions for a search box."""
