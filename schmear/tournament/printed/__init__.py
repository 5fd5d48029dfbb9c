"""A tournament on paper and in a spreadsheet."""
