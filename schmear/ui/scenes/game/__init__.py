"""A game at the table, and its dialogs."""
