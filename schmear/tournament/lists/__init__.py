"""Reading entrants from a list that somebody typed, or from a spreadsheet or a mail."""
