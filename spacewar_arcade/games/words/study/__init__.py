"""Anagrams and hooks, and a quiz on them."""
