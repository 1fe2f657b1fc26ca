"""Bots that are not ours: from a file, a module or an installed package."""
