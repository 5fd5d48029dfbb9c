"""Asking a computer player, once a hand is over, why it did what it did."""
