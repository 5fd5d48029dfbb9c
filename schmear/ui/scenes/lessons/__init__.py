"""The list of lessons, and taking one at the table."""
