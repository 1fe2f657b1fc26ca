"""Battleships' screens."""
