"""The optional parts of a game. A game subclasses those to which it has something to add."""
