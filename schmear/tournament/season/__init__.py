"""Seasons: a roster, and card nights whose standings are added up."""
