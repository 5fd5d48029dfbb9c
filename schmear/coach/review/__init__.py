"""What the review screens need beside the playback: grades, words, and what may be looked at."""
