kind: mission
version: 1
name: One-Two
brief: Save your ward, and then finish the barge. Each gun fires once.
hint: Which weapon can do the second job? Use the other one first.
puzzle: true
order: 30
grid: |
  # . . . . . .
   . ^ . . . .
  . . . . . . .
   ^ . . ^ . .
  . . . . # . .
ships:
  - {id: you, name: Gambit, race: bulwark, side: 1, pilot: player, at: [1, 3], speed: 0, shields: 4}
  - {id: ward, name: Ward, race: kiln, side: 1, pilot: none, shields: 5, at: [2, 5], speed: 0,
     orders: [{}]}
  - {id: first, name: Tinker, race: weaver, side: 2, pilot: none, shields: 10, at: [3, 3], speed: 2,
     orders: [{to: [1, 4], fire: arc, at: [2, 5]}]}
  - {id: second, name: Tailor, race: kiln, side: 2, pilot: none, shields: 30, at: [5, 4], speed: 2,
     orders: [{to: [3, 4]}, {to: [4, 2]}]}
actions: [flak, slug]
limit: 2
win: [{destroyed: first}, {destroyed: second}]
win_all: true
lose: [{destroyed: ward}]
medals: [{unhurt: you}]
