"""Adds hosting and scoring, which are optional parts of a game, to Hangman."""
