"""Final Hope: painting and animation, for the screens to use."""
