"""Practice, and a whole class at one board."""
