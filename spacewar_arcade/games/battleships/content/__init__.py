"""Battleships: finding, reading and making data files."""
