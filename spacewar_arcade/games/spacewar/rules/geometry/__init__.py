"""Hexes, terrain, hulls and the paths of shots."""
