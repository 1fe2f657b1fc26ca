"""Finds, reads and checks data files."""
