"""Cups: tournaments in which the person plays a field of computer teams."""
