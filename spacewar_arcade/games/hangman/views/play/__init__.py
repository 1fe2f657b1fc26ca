"""The screen of a Hangman game in play, and the parts that a lesson shares with it."""
