kind: mission
version: 1
name: Come Closer
brief: The tether alone is not enough.
hint: It pulls two hexes toward you. Put the well between you and the target.
puzzle: true
order: 14
grid: |
  . . . @ . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: grappler, side: 1, pilot: player, at: [3, 1], speed: 0}
  - {id: mark, name: Quarry, race: longbow, side: 2, pilot: none, shields: 30, at: [1, 5], speed: 1,
     orders: [{to: [1, 6]}]}
  - {id: buoy, name: Buoy, race: sentry, side: 2, pilot: none, shields: 4, at: [1, 2], speed: 0,
     orders: [{}]}
actions: [tether]
limit: 1
win: [{destroyed: mark}]
medals: [{destroyed: buoy}]
