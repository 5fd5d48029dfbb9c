"""Schmear: a card table for the partnership game of the Pitch family."""

__version__ = "1.2.0"
