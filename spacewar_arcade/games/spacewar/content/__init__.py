"""SpaceWar: finding, reading and making data files."""
