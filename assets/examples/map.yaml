# A row of hexes a line. Even rows hold one fewer. A digit is where a ship of that side starts.
# SYMBOLS
kind: map
version: 1
name: Example
description: Say in a line how it plays.
grid: |
  GRID
