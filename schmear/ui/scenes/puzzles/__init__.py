"""Choosing puzzles, and solving them at the table."""
