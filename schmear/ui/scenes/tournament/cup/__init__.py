"""The screens of a tournament against computers."""
