"""The inner loops of training. They are compiled together with the game's kernel, into an extension apart."""
