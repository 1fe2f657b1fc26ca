kind: mission
version: 1
name: Fire Ship
brief: You are on fire, and have three turns left. The four of them stay where they are.
hint: Fire passes to every neighbour as a turn ends, and burns from the next. One pair can light each other. The other pair you must light at once.
puzzle: true
order: 42
grid: |
  . . . # . .
   . . . . #
  . . # . . .
   # . . . .
  # # . # . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [3, 4], speed: 0, shields: 39,
     abilities: [ablaze]}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 9, at: [1, 1], speed: 0,
     orders: [{}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 9, at: [2, 1], speed: 0,
     orders: [{}]}
  - {id: third, name: Soldier, race: grappler, side: 2, pilot: none, shields: 9, at: [3, 6], speed: 0,
     orders: [{}]}
  - {id: fourth, name: Sailor, race: harrier, side: 2, pilot: none, shields: 9, at: [4, 5], speed: 0,
     orders: [{}]}
actions: [none]
limit: 3
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}, {destroyed: fourth}]
win_all: true
medals: [{within: 3}]
