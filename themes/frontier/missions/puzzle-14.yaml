kind: mission
version: 1
name: Two Birds
brief: One scattergun, two targets.
hint: The fan is wide. Aim between them.
puzzle: true
order: 22
grid: |
  . . . . . . . .
   . . . . . . .
  . . . # . . . .
   . . # . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: grappler, side: 1, pilot: player, at: [3, 2], speed: 0}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 10, at: [2, 6], speed: 2,
     orders: [{to: [3, 8]}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 10, at: [1, 8], speed: 3,
     orders: [{to: [1, 5]}]}
actions: [scatter]
limit: 1
win: [{destroyed: first}, {destroyed: second}]
win_all: true
medals: [{unhurt: you}]
