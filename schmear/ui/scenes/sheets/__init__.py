"""The scoresheet, printing it, and the scorekeeper."""
