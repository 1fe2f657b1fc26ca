kind: mission
version: 1
name: Lead the Target
brief: A stinger takes time to fly. Destroy the runner.
hint: Close in, and compare the percentages on its course with those on your line of fire.
puzzle: true
order: 201
grid: |
  . . . . . . .
   . . . . . .
  . . . # . . .
   . . . . . .
  . . . . . . .
   . . # . . .
  . . # . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [2, 1], speed: 0}
  - {id: mark, name: Quarry, race: harrier, side: 2, pilot: none, shields: 10, at: [1, 7], speed: 4,
     orders: [{to: [5, 7]}]}
  - {id: buoy, name: Buoy, race: sentry, side: 2, pilot: none, shields: 4, at: [1, 3], speed: 0,
     orders: [{}]}
actions: [stinger]
limit: 1
win: [{destroyed: mark}]
medals: [{destroyed: buoy}]
