"""What one does with games: play them live, study them, score them and count them."""
