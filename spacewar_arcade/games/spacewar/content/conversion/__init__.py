"""Converts older files: themes of the original SpaceWar, and saved battles of version 1."""
