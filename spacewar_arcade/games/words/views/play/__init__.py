"""The screen of a word game in play, and its parts."""
