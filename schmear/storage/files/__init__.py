"""Keeping files safe: the folders, locks, atomic writing, versions and recovery."""
