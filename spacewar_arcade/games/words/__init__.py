"""The word game: a crossword tile game that LanWords rule files define."""
