"""Checks of themes and missions that their models cannot make alone."""
