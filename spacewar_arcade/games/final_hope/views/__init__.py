"""Final Hope’s screens."""
