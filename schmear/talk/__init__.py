"""The game in words: what seats and sides are called, narration, status lines and table talk."""
