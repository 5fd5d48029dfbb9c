"""Checking a list of entrants before it is taken."""
