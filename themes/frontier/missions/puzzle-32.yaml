kind: mission
version: 1
name: Forked Lightning
brief: One bolt for four ships, and none for your ward.
hint: It leaps three times, always to the nearest ship. Strike the end that is farthest from your ward.
puzzle: true
order: 18
grid: |
  . . . . . . .
   . . . . . .
  . . . . # . .
   . . . . . .
  . . . # . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [7, 2], speed: 1,
     weapons: [forked-bolt]}
  - {id: ward, name: Ward, race: longbow, side: 1, pilot: none, shields: 5, at: [3, 1], speed: 0,
     orders: [{}]}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 10, at: [3, 4], speed: 2,
     orders: [{to: [3, 2]}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 10, at: [1, 1], speed: 2,
     orders: [{to: [1, 3]}]}
  - {id: third, name: Soldier, race: grappler, side: 2, pilot: none, shields: 10, at: [1, 7], speed: 2,
     orders: [{to: [1, 5], fire: tether, at: [7, 4]}]}
  - {id: fourth, name: Sailor, race: weaver, side: 2, pilot: none, shields: 10, at: [4, 6], speed: 1,
     orders: [{to: [3, 6]}]}
actions: [forked-bolt]
limit: 1
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}, {destroyed: fourth}]
win_all: true
lose: [{destroyed: ward}]
medals: [{unhurt: you}]
