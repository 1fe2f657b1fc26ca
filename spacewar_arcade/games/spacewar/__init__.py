"""SpaceWar: simultaneous tactics on a hex field."""
