"""Final Hope: carry power through the night to the relay."""
