"""Hangman: guess the word before the picture is complete."""
