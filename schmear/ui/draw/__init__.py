"""Making pictures, and putting them on the window."""
