"""Adds hosting, scoring and simulation, which are optional parts of a game, to the word game."""
