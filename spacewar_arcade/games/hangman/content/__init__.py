"""Hangman: finding, reading and making data files."""
