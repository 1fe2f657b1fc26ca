"""SpaceWar: painting and animation, for the screens to use."""
