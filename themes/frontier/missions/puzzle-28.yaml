kind: mission
version: 1
name: Parry and Thrust
brief: Stop the mortar, and then the ship that fired it.
hint: Meet its shot with yours, on a course that brings you into range.
puzzle: true
order: 28
grid: |
  . . ^ ^ ^ . .
   . ^ # . ^ .
  . # . . . . .
   . . . ^ ^ .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [5, 1], speed: 0, shields: 4}
  - {id: ward, name: Ward, race: kiln, side: 1, pilot: none, shields: 5, at: [5, 3], speed: 0,
     orders: [{}]}
  - {id: gun, race: kiln, side: 2, pilot: none, shields: 15, at: [2, 6], speed: 0,
     orders: [{fire: mortar, at: [5, 3]}, {to: [2, 4]}]}
actions: [stinger]
limit: 2
win: [{destroyed: gun}]
lose: [{destroyed: ward}]
medals: [{unhurt: you}]
