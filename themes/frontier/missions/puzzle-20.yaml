kind: mission
version: 1
name: Hat-Trick
brief: Three ships, with one salvo and your own hull.
hint: Ram the weakest on a course that turns your side to the others.
puzzle: true
order: 19
grid: |
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: bulwark, side: 1, pilot: player, at: [3, 2], speed: 2}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 25, at: [6, 4], speed: 2,
     orders: [{to: [5, 6]}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 10, at: [6, 3], speed: 1,
     orders: [{to: [5, 3]}]}
  - {id: third, name: Sailor, race: longbow, side: 2, pilot: none, shields: 4, at: [1, 2], speed: 2,
     orders: [{to: [2, 3]}]}
  - {id: buoy, name: Buoy, race: sentry, side: 2, pilot: none, shields: 4, at: [3, 5], speed: 0,
     orders: [{}]}
actions: [flak]
limit: 1
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
medals: [{destroyed: buoy}]
