"""Stopping a player that is still thinking."""


class Cancelled(Exception):
    """The answer is no longer wanted."""
