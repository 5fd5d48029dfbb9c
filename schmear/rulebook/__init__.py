"""The house rules in words and advice: all that the rules screens and the manual say."""
