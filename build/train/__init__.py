"""Learning the computer players' weights."""
