"""The game in the window."""
