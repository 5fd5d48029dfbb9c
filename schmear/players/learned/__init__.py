"""The two strongest levels: `strong`, a learned policy, and `expert`, a search on top of it."""
