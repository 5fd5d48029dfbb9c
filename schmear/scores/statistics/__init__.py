"""The person's statistics, derived from the stored games."""
