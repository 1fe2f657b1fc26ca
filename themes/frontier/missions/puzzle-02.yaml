kind: mission
version: 1
name: Halfway There
brief: The arc coil fires at half past the turn. Destroy the runner.
hint: Aim at the middle of its course, from the middle of a course that brings you near.
puzzle: true
order: 2
grid: |
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  # . . . . . .
   . . # . # .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: weaver, side: 1, pilot: player, at: [7, 2], speed: 0}
  - {id: mark, name: Quarry, race: harrier, side: 2, pilot: none, shields: 15, at: [6, 6], speed: 4,
     orders: [{to: [4, 3]}]}
actions: [arc]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
