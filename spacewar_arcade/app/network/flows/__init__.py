"""Keeps the window in step with a table, as its host or as a guest."""
