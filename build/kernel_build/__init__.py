"""Turns the search kernel's Python into C. setup.py, the trainer and the Windows build all use it."""
