"""Keeping score: sheets, the scorekeeper and statistics."""
