kind: mission
version: 1
name: Bodyguard
brief: Your ward cannot take that shot. You can.
hint: Cross the line of fire just as the shot gets there.
puzzle: true
order: 5
grid: |
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
   . . . . . . .
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: bulwark, side: 1, pilot: player, at: [5, 3], speed: 2}
  - {id: ward, name: Ward, race: kiln, side: 1, pilot: none, shields: 5, at: [7, 1], speed: 0,
     orders: [{}]}
  - {id: gun, race: longbow, side: 2, pilot: none, shields: 90, at: [6, 4], speed: 1,
     orders: [{to: [6, 5], fire: rail, at: [7, 1]}]}
actions: [none]
limit: 1
win: [{turns: 1}]
lose: [{destroyed: ward}]
medals: [{unhurt: ward}]
