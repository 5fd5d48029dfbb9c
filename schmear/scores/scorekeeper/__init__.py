"""Keeping score for people who play with real cards."""
