"""Painters for the pictures that `make_art.py` writes."""
