"""Hangman: painting and animation, for the screens to use."""
