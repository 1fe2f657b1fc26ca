"""The word judge, the anagram quiz, and setting up a position."""
