# A Battleships fleet: the size of the sea, and the ships that each side hides.
kind: fleet
version: 1
name: Example
rows: 8          # from 4 to 20
columns: 9

# Each ship has a capital letter that selects it (not R), and a length of up
# to 8. It may have a `picture`: seen from above, with its bow to the right.
ships:
  - {name: Cruiser, letter: C, length: 4}
  - {name: Frigate, letter: F, length: 3}
  - {name: Tug, letter: T, length: 2}
  - {name: Dinghy, letter: D, length: 1}
