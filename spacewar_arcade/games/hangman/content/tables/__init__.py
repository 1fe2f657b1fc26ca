"""Turns text files and spreadsheets into rows of cells, for word lists and for rosters."""
