"""The word game: finding, reading and making data files."""
