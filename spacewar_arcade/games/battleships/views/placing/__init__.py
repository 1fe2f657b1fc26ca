"""The first part of a match, in which the player lays a fleet out."""
