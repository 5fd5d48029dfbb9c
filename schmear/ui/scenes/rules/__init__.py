"""Choosing, changing, sharing and reading the house rules."""
