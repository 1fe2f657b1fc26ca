"""Final Hope: finding, reading and making data files."""
