"""A level before it is played: its model, its map, and the checks that it can be won."""
