kind: mission
version: 1
name: Broadside
brief: Flak fires sideways, and one shell is not enough.
hint: Do not fly at it. Fly past it, near enough for two shells to hit.
puzzle: true
order: 12
grid: |
  . . . # . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  # . . # . . . .
   . . . . . . .
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: bulwark, side: 1, pilot: player, at: [3, 1], speed: 0}
  - {id: mark, name: Quarry, race: kiln, side: 2, pilot: none, shields: 25, at: [5, 6], speed: 1,
     orders: [{to: [5, 5]}]}
  - {id: stray, race: weaver, side: 2, pilot: none, shields: 60, at: [7, 1], speed: 2,
     orders: [{to: [7, 3], fire: arc, at: [1, 2]}]}
actions: [flak]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
