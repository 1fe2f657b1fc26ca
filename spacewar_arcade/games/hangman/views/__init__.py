"""Hangman's screens."""
