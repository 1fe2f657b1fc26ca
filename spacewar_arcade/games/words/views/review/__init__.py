"""The review of a game or of a position."""
