"""What every screen stands in: the window, the loop, the stack of scenes, pages and dialogs."""
