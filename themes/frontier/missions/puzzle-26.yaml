kind: mission
version: 1
name: First Things First
brief: Both of them have their eye on your ward.
hint: One fires this turn. The other can wait.
puzzle: true
order: 27
grid: |
  . . . . . . .
   . . . . # .
  . . . . . # .
   # . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [5, 2], speed: 0, shields: 4}
  - {id: ward, name: Ward, race: kiln, side: 1, pilot: none, shields: 5, at: [3, 2], speed: 0,
     orders: [{}]}
  - {id: first, name: Tinker, race: weaver, side: 2, pilot: none, shields: 10, at: [5, 5], speed: 1,
     orders: [{to: [4, 5]}, {to: [3, 7], fire: arc, at: [3, 2]}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 10, at: [5, 4], speed: 2,
     orders: [{to: [3, 3], fire: arc, at: [3, 2]}]}
actions: [stinger]
limit: 2
win: [{destroyed: first}, {destroyed: second}]
win_all: true
lose: [{destroyed: ward}]
medals: [{unhurt: you}]
