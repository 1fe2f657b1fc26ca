"""Reads the files that say how the window looks: skins, particles and fonts."""
