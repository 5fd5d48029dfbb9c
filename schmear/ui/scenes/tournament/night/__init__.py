"""The organiser's screens at a card night."""
