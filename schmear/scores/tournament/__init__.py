"""Tournaments: the person and their partner against a field of computer teams."""
