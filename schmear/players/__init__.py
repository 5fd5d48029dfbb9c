"""Computer players. Each is given a View, never the state."""
