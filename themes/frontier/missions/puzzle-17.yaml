kind: mission
version: 1
name: Dominoes
brief: One round, three ships.
hint: An explosion hurts its neighbours at the end of the turn. Who ends beside whom?
puzzle: true
order: 17
grid: |
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [5, 1], speed: 0}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 20, at: [3, 5], speed: 3,
     orders: [{to: [6, 5]}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 4, at: [5, 3], speed: 2,
     orders: [{to: [6, 4]}]}
  - {id: third, name: Sailor, race: grappler, side: 2, pilot: none, shields: 4, at: [3, 4], speed: 2,
     orders: [{to: [5, 4]}]}
actions: [rail]
limit: 1
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
medals: [{unhurt: you}]
