kind: mission
version: 1
name: Under Fire
brief: Destroy the barge, and live through it.
hint: First find the hexes that are safe, and then the one from which the lance bears.
puzzle: true
order: 20
grid: |
  . . # . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . # . . . . . .
   . . . . . . .
  . . # . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [4, 2], speed: 2, shields: 4}
  - {id: mark, name: Quarry, race: kiln, side: 2, pilot: none, shields: 25, at: [4, 6], speed: 3,
     orders: [{to: [3, 4]}]}
  - {id: gun-1, race: grappler, side: 2, pilot: none, shields: 60, at: [2, 2], speed: 2,
     orders: [{to: [4, 1], fire: scatter, at: [5, 1]}]}
  - {id: gun-2, race: weaver, side: 2, pilot: none, shields: 60, at: [2, 4], speed: 2,
     orders: [{to: [3, 3], fire: arc, at: [1, 1]}]}
actions: [lance, stinger]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
