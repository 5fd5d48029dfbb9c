"""Challenges: the same few deals for everybody, sent by a short code, and how each person did."""
