"""Puzzles: positions with one clearly best answer, some shipped and some from the person's own slips."""
