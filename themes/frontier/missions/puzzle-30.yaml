kind: mission
version: 1
name: Clean Sweep
brief: Three enemies, two turns, and a ward to keep alive.
hint: Stop the shot first. Keep the railgun for the ship whose wreck takes another with it.
puzzle: true
order: 32
grid: |
  . . . . . . #
   . . . ^ . .
  ^ . . ^ . . #
   ^ ^ . . . .
  . . . ^ ^ . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [3, 2], speed: 0, shields: 4}
  - {id: ward, name: Ward, race: kiln, side: 1, pilot: none, shields: 5, at: [5, 2], speed: 0,
     orders: [{}]}
  - {id: first, name: Tinker, race: weaver, side: 2, pilot: none, shields: 10, at: [1, 1], speed: 1,
     orders: [{to: [1, 2], fire: arc, at: [5, 2]}]}
  - {id: second, name: Tailor, race: bulwark, side: 2, pilot: none, shields: 35, at: [2, 5], speed: 2,
     orders: [{to: [4, 6]}, {to: [1, 5]}]}
  - {id: third, name: Sailor, race: harrier, side: 2, pilot: none, shields: 4, at: [3, 3], speed: 2,
     orders: [{to: [3, 5]}, {to: [1, 4]}]}
actions: [stinger, rail]
limit: 2
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
lose: [{destroyed: ward}]
medals: [{unhurt: you}]
