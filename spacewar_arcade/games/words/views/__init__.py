"""The screens of the word game."""
