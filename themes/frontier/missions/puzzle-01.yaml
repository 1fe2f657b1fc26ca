kind: mission
version: 1
name: Lead the Target
brief: A stinger takes time to fly. Destroy the runner.
hint: Close in, and aim through the diamond on its course.
puzzle: true
order: 1
grid: |
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [1, 1], speed: 0}
  - {id: mark, name: Quarry, race: harrier, side: 2, pilot: none, shields: 10, at: [1, 6], speed: 5,
     orders: [{to: [6, 6]}]}
  - {id: stray, race: weaver, side: 2, pilot: none, shields: 60, at: [6, 1], speed: 2,
     orders: [{to: [7, 3], fire: arc, at: [3, 2]}]}
actions: [stinger]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
