"""The word game: painting and animation, for the screens to use."""
