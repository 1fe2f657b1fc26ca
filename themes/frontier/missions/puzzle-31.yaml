kind: mission
version: 1
name: String of Pearls
brief: The awl goes through everything. Thread all three.
hint: At half past the turn they stand in one line. Be on that line by then.
puzzle: true
order: 16
grid: |
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [7, 4], speed: 1,
     weapons: [awl]}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 10, at: [5, 2], speed: 2,
     orders: [{to: [5, 4]}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 10, at: [3, 6], speed: 4,
     orders: [{to: [3, 2], fire: arc, at: [7, 2]}]}
  - {id: third, name: Soldier, race: grappler, side: 2, pilot: none, shields: 10, at: [1, 3], speed: 4,
     orders: [{to: [1, 7]}]}
actions: [awl]
limit: 1
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
medals: [{unhurt: you}]
