"""Hangman's computer players."""
