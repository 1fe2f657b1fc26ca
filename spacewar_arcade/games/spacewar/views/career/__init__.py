"""The career's screens."""
