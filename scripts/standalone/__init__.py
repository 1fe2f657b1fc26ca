"""What the stand-alone game is built from."""
