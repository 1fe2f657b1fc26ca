kind: mission
version: 1
name: Over the Wall
brief: The shell alone is not enough for two of them.
hint: Its burst throws ships outward. Throw one into a rock, and the other into its friend.
puzzle: true
order: 15
grid: |
  . . # ^ . . .
   . . # . . .
  . . # . . . .
   . . . . . .
  . . # . . . .
   . . # . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: kiln, side: 1, pilot: player, at: [4, 1], speed: 0,
     weapons: [howitzer]}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 14, at: [1, 7], speed: 2,
     orders: [{to: [3, 6]}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 14, at: [4, 4], speed: 2,
     weapons: [howitzer],
     orders: [{to: [2, 4], fire: howitzer, at: [4, 1]}]}
  - {id: third, name: Soldier, race: grappler, side: 2, pilot: none, shields: 4, at: [7, 6], speed: 3,
     orders: [{to: [4, 6]}]}
actions: [howitzer]
limit: 1
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
medals: [{unhurt: you}]
