"""SpaceWar's screens."""
