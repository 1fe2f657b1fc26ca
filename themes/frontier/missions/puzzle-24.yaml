kind: mission
version: 1
name: Icebreaker
brief: The star is behind the wall.
hint: The lance breaks ice. Gather speed toward the hole as you make it.
puzzle: true
order: 33
grid: |
  . . . # . . .
   . . . # . .
  . . . # . . .
   . . . # . .
  . . . * . . .
   . . . # . .
  . . . * . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [2, 3], speed: 0, shields: 4}
actions: [lance]
limit: 2
win: [{ship: you, reaches: [5, 5]}]
medals: [{unhurt: you}]
