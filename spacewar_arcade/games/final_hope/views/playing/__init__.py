"""Playing a level: alone, in an endless run, or in a timed act."""
