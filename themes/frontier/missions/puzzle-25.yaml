kind: mission
version: 1
name: Skittles
brief: Three frail ships, no guns, two turns.
hint: One move must take two of them. An explosion counts as well as a ram.
puzzle: true
order: 34
grid: |
  . . . . . # .
   . . . . . .
  . . . . # . .
   . . . . . .
  . . . . . . .
   # . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: grappler, side: 1, pilot: player, at: [4, 2], speed: 2, shields: 20}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 4, at: [6, 5], speed: 1,
     orders: [{to: [5, 6]}, {to: [4, 4]}]}
  - {id: second, name: Tailor, race: harrier, side: 2, pilot: none, shields: 4, at: [6, 6], speed: 1,
     orders: [{to: [7, 7]}, {to: [7, 4]}]}
  - {id: third, name: Sailor, race: harrier, side: 2, pilot: none, shields: 4, at: [7, 3], speed: 2,
     orders: [{to: [5, 3]}, {to: [2, 4]}]}
actions: [none]
limit: 2
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
medals: [{within: 2}]
