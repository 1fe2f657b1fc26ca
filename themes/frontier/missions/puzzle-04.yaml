kind: mission
version: 1
name: The Eye of the Needle
brief: There is one gap in the wall.
hint: You fire a quarter of the way along your course. Be in line with the gap by then.
puzzle: true
order: 4
grid: |
  . . . . # . . . .
   . . . . # . . .
  . . . . # . . . .
   . . . . # . . .
  . . . . . . . . .
   . . . . # . . .
  . . . . # . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [4, 2], speed: 1}
  - {id: mark, name: Quarry, race: harrier, side: 2, pilot: none, shields: 30, at: [5, 8], speed: 2,
     orders: [{to: [5, 6]}]}
actions: [rail]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
