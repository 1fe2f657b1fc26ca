kind: mission
version: 1
name: Right of Way
brief: No guns, and two enemies on their last legs.
hint: A collision does five. One course crosses both of theirs at the right moments.
puzzle: true
order: 13
grid: |
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [3, 3], speed: 3}
  - {id: first, name: Tinker, race: weaver, side: 2, pilot: none, shields: 4, at: [3, 6], speed: 2,
     orders: [{to: [3, 8]}]}
  - {id: second, name: Tailor, race: grappler, side: 2, pilot: none, shields: 4, at: [2, 7], speed: 3,
     orders: [{to: [2, 4]}]}
actions: [none]
limit: 1
win: [{destroyed: first}, {destroyed: second}]
win_all: true
medals: [{within: 1}]
