"""Tournaments: one model for card nights with real cards, and for cups against computers."""
