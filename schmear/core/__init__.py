"""The rules of the game. Standard library only: no I/O, clock or global random state."""
