kind: mission
version: 1
name: After You
brief: Next turn both weavers fire at the hex where your ward is now. Nobody moves unless you push them. Destroy all three.
hint: With one push, get your ward out of the middle and a weaver to the side opposite its friend. Then push that friend into the third.
puzzle: true
order: 39
grid: |
  . . . . . . .
   . . . ^ . .
  # . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [2, 6], speed: 0, shields: 4,
     weapons: [repulsor]}
  - {id: ward, name: Ward, race: longbow, side: 1, pilot: none, shields: 5, at: [3, 4], speed: 0,
     orders: [{}]}
  - {id: first, name: Tinker, race: weaver, side: 2, pilot: none, shields: 18, at: [1, 3], speed: 0,
     orders: [{}, {fire: arc, at: [3, 4]}]}
  - {id: second, name: Tailor, race: weaver, side: 2, pilot: none, shields: 18, at: [4, 5], speed: 0,
     orders: [{}, {fire: arc, at: [3, 4]}]}
  - {id: third, name: Soldier, race: harrier, side: 2, pilot: none, shields: 9, at: [1, 2], speed: 0,
     orders: [{}]}
actions: [repulsor]
limit: 2
win: [{destroyed: first}, {destroyed: second}, {destroyed: third}]
win_all: true
lose: [{destroyed: ward}]
medals: [{unhurt: ward}]
