"""The screen reader. Only `presence` is loaded while none is running."""
