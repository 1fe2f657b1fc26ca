"""Drives the real window, and other computers at a table."""
