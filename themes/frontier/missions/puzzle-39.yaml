kind: mission
version: 1
name: Missing Link
brief: You have one bolt, and the gap between them is too wide for it. The mirage puts your double just ahead of where you stop.
hint: Lightning leaps through anything, even a double of yourself. They move now, and then stay put.
puzzle: true
order: 40
grid: |
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [4, 4], speed: 0, shields: 20,
     weapons: [forked-bolt, mirage],
     abilities: [limping]}
  - {id: first, name: Tinker, race: weaver, side: 2, pilot: none, shields: 10, at: [4, 1], speed: 2,
     orders: [{to: [2, 1]}, {fire: arc, at: [3, 4]}]}
  - {id: second, name: Tailor, race: harrier, side: 2, pilot: none, shields: 10, at: [1, 3], speed: 2,
     orders: [{to: [1, 5]}, {}]}
  - {id: third, name: Soldier, race: grappler, side: 2, pilot: none, shields: 10, at: [3, 7], speed: 2,
     orders: [{to: [1, 7]}, {}]}
actions: [forked-bolt, mirage]
limit: 2
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
medals: [{unhurt: you}]
