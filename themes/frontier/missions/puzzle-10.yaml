kind: mission
version: 1
name: Round the Corner
brief: It thinks that it is safe behind the rocks.
hint: A mortar bursts on whatever it strikes.
puzzle: true
order: 7
grid: |
  . . . . . # .
   . . . . . .
  . . # . . # .
   # . . . . .
  . . . . # . .
   . . . . . .
  . . . . # . .
ships:
  - {id: you, name: Gambit, race: kiln, side: 1, pilot: player, at: [3, 2], speed: 0}
  - {id: mark, name: Quarry, race: harrier, side: 2, pilot: none, shields: 30, at: [1, 7], speed: 2,
     orders: [{to: [3, 7]}]}
  - {id: buoy, name: Buoy, race: sentry, side: 2, pilot: none, shields: 4, at: [1, 1], speed: 0,
     orders: [{}]}
actions: [mortar]
limit: 1
win: [{destroyed: mark}]
medals: [{destroyed: buoy}]
