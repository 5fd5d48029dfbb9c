"""The menu, and the pages about the program itself."""
