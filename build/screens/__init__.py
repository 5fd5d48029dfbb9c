"""Every screen, reached as a person would reach it: for the pictures, and for the layout tests."""
