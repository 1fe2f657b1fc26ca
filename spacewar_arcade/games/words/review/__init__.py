"""Game records, and going through a game afterwards."""
