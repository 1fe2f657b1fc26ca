kind: mission
version: 1
name: A Rock and a Hard Place
brief: The slug falls just short of enough.
hint: A ship that is pushed into a rock takes five more.
puzzle: true
order: 6
grid: |
  . . . . . . . .
   . . . . . # .
  . . . . . . . .
   . . . . . # .
  # . . . . . . .
   . . . . . . .
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: kiln, side: 1, pilot: player, at: [3, 2], speed: 0, shields: 4}
  - {id: mark, name: Quarry, race: grappler, side: 2, pilot: none, shields: 28, at: [1, 4], speed: 3,
     orders: [{to: [3, 6]}]}
actions: [slug]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
