"""Catalogs, and the text that they translate."""
