kind: mission
version: 1
name: Turncoat
brief: Your lance cannot deal with all three. One of them has a better gun.
hint: A beguiled ship fires at its nearest friend. Turn the one whose shot bursts, and keep your lance for it.
puzzle: true
order: 37
grid: |
  . . . . . . .
   . . . # . .
  . . . . # . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [3, 1], speed: 0, shields: 4,
     weapons: [siren, lance], abilities: [limping]}
  - {id: first, name: Tinker, race: kiln, side: 2, pilot: none, shields: 25, at: [5, 3], speed: 2,
     weapons: [mortar],
     orders: [{to: [5, 5]}, {}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 25, at: [2, 6], speed: 0,
     orders: [{}]}
  - {id: third, name: Soldier, race: harrier, side: 2, pilot: none, shields: 25, at: [1, 6], speed: 0,
     orders: [{}]}
actions: [lance, siren]
limit: 2
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
medals: [{unhurt: you}]
