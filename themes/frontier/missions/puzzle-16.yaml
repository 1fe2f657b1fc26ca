kind: mission
version: 1
name: Swerve
brief: No straight shot gets there.
hint: A gravity well bends shots. Aim a little past it.
puzzle: true
order: 23
grid: |
  . . # # . . .
   . # . . . .
  . . . # . . .
   . . . @ . .
  . . . . . . .
   . . . . . .
  . . . . . . #
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [3, 1], speed: 0}
  - {id: mark, name: Quarry, race: bulwark, side: 2, pilot: none, shields: 10, at: [3, 5], speed: 0,
     orders: [{}]}
  - {id: stray, race: weaver, side: 2, pilot: none, shields: 60, at: [4, 5], speed: 1,
     orders: [{to: [4, 6], fire: arc, at: [5, 1]}]}
actions: [stinger]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
