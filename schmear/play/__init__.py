"""Running a game: the live match, and games between computers."""
