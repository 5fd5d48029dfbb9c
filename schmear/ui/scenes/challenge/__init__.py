"""Today's deal, challenges, and the running score with each person."""
