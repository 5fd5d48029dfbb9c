"""Help for a player: hints, review, lessons and the rulebook. It knows only what the seat knew."""
