kind: mission
version: 1
name: Umbrella
brief: Next turn both guns fire at your ward, and a barrier stops only so much. Save the ward, and ram the scout.
hint: End this turn beside your ward, and shelter you both. Then take one of the shots yourself, on your way to the scout.
puzzle: true
order: 36
grid: |
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [5, 3], speed: 0, shields: 10,
     weapons: [aegis]}
  - {id: ward, name: Ward, race: longbow, side: 1, pilot: none, shields: 5, at: [3, 1], speed: 2,
     orders: [{to: [3, 3]}, {}]}
  - {id: mark, name: Quarry, race: harrier, side: 2, pilot: none, shields: 4, at: [5, 5], speed: 3,
     orders: [{to: [1, 6]}, {to: [2, 4]}]}
  - {id: gun-1, race: longbow, side: 2, pilot: none, shields: 60, at: [3, 7], speed: 0,
     orders: [{}, {to: [3, 6], fire: rail, at: [3, 3]}]}
  - {id: gun-2, race: weaver, side: 2, pilot: none, shields: 60, at: [1, 1], speed: 0,
     orders: [{}, {fire: arc, at: [3, 3]}]}
actions: [aegis]
limit: 2
win: [{turns: 2}, {destroyed: mark}]
win_all: true
lose: [{destroyed: ward}]
medals: [{unhurt: ward}]
