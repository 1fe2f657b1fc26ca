kind: mission
version: 1
name: Bow On
brief: The lance points where you are going, and all three pulses must land.
hint: Find a course on which the target stays on one line for a moment.
puzzle: true
order: 24
grid: |
  . . . # . . . .
   . . . . . . .
  . . # . . . . .
   . . . . . . #
  . . . . . . . .
   # . . . . . .
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [1, 1], speed: 3}
  - {id: mark, name: Quarry, race: bulwark, side: 2, pilot: none, shields: 25, at: [7, 2], speed: 1,
     orders: [{to: [7, 1]}]}
actions: [lance]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
