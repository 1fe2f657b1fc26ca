"""Final Hope: the world and its physics, with no window."""
