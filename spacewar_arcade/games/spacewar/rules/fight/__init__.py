"""Resolves one turn."""
