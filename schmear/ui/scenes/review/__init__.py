"""Looking back over a hand, or a whole game."""
