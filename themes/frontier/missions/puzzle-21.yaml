kind: mission
version: 1
name: Run-Up
brief: Reach the star in two turns, and do not be hit.
hint: Your second move can be two hexes longer than your first.
puzzle: true
order: 29
grid: |
  . # . . . . # # .
   . . . . . . . .
  # . # . . . . . .
   . . . . . . . .
  . . . . . . . # .
   . . . . # . . .
  . . . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [4, 3], speed: 0, shields: 4}
  - {id: gun, race: bulwark, side: 2, pilot: none, shields: 60, at: [6, 1], speed: 2,
     orders: [{to: [5, 3], fire: flak, at: [5, 2]}, {to: [4, 2], fire: slug, at: [6, 4]}]}
actions: [none]
limit: 2
win: [{ship: you, reaches: [7, 8]}]
medals: [{unhurt: you}]
