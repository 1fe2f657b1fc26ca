"""The optional parts of a game. Each class does as it is for a game that has nothing to add."""
