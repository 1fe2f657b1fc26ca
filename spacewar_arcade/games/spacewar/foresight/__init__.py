"""What a player can work out from an Observation: odds, rehearsals, misses and reviews."""
