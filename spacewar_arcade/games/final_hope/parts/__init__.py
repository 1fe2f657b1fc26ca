"""Adds the optional parts of a game to Final Hope."""
