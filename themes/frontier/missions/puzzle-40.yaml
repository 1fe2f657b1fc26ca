kind: mission
version: 1
name: Hot Potato
brief: The hulk is on fire, and nobody moves unless you push them. Destroy the other three, and keep your ward alive.
hint: Pushes come before the fire spreads. Send the hulk away from your ward, to the ship that stands alone. Then knock the other two together.
puzzle: true
order: 43
grid: |
  . . . # . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  # . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [2, 1], speed: 0, shields: 4,
     weapons: [repulsor], abilities: [limping]}
  - {id: ward, name: Ward, race: longbow, side: 1, pilot: none, shields: 9, at: [2, 3], speed: 0,
     orders: [{}]}
  - {id: hulk, name: Hulk, race: grappler, side: 2, pilot: none, shields: 90, at: [3, 3], speed: 0,
     abilities: [ablaze],
     orders: [{}]}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 9, at: [5, 5], speed: 0,
     orders: [{}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 9, at: [3, 5], speed: 0,
     orders: [{}]}
  - {id: third, name: Soldier, race: harrier, side: 2, pilot: none, shields: 9, at: [3, 7], speed: 0,
     orders: [{}]}
actions: [repulsor]
limit: 3
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
lose: [{destroyed: ward}]
medals: [{unhurt: you}]
