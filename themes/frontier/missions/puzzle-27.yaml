kind: mission
version: 1
name: Hit and Run
brief: Destroy the guard, and end a turn on the star.
hint: The shot that you have now takes you too far from the star. Hold your fire, and take it later.
puzzle: true
order: 41
grid: |
  ^ . . . . . .
   . . . # . ^
  ^ . ^ . . # .
   . . # . # .
  . . ^ . . . ^
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [5, 2], speed: 0, shields: 4}
  - {id: mark, name: Quarry, race: bulwark, side: 2, pilot: none, shields: 25, at: [4, 4], speed: 1,
     orders: [{to: [3, 4]}, {to: [1, 4]}]}
actions: [lance]
limit: 2
win: [{destroyed: mark}, {ship: you, reaches: [2, 1]}]
win_all: true
medals: [{unhurt: you}]
