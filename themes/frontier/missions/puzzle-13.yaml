kind: mission
version: 1
name: Swatter
brief: A mortar is on its way to your ward. Let it hit neither of you.
hint: Two shots that meet are both lost.
puzzle: true
order: 9
grid: |
  . # . # . . .
   . . . . . .
  . . . . . . .
   . . # . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [1, 3], speed: 0, shields: 4}
  - {id: ward, name: Ward, race: kiln, side: 1, pilot: none, shields: 5, at: [2, 4], speed: 0,
     orders: [{}]}
  - {id: gun, race: kiln, side: 2, pilot: none, shields: 90, at: [7, 5], speed: 0,
     orders: [{fire: mortar, at: [2, 4]}]}
actions: [stinger]
limit: 1
win: [{turns: 1}]
lose: [{destroyed: ward}]
medals: [{unhurt: you}]
