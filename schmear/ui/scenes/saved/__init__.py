"""The lists of stored games, and taking in somebody else's."""
