kind: mission
version: 1
name: Quick on the Draw
brief: It will burn your ward at half past the turn.
hint: A ship that is destroyed first fires no more. Shorten your stinger’s flight.
puzzle: true
order: 8
grid: |
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . # .
  . . . . . . #
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [6, 3], speed: 0, shields: 4}
  - {id: ward, name: Ward, race: kiln, side: 1, pilot: none, shields: 5, at: [4, 3], speed: 0,
     orders: [{}]}
  - {id: gun, race: weaver, side: 2, pilot: none, shields: 10, at: [1, 6], speed: 3,
     orders: [{to: [1, 3], fire: arc, at: [4, 3]}]}
actions: [stinger]
limit: 1
win: [{destroyed: gun}]
lose: [{destroyed: ward}]
medals: [{unhurt: you}]
