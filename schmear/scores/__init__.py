"""Keeping score: sheets, the scorekeeper, statistics and tournaments."""
