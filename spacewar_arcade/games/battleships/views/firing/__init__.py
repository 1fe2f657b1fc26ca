"""The second part of a match, in which the two sides fire at each other."""
