kind: mission
version: 1
name: Dead Stop
brief: Next turn the long gun fires at your ward. Destroy the runner.
hint: A ship that is stalled stays where it is. Where does the runner end this turn?
puzzle: true
order: 38
grid: |
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [5, 3], speed: 0, shields: 4,
     weapons: [jolt, lance], abilities: [limping]}
  - {id: ward, name: Ward, race: longbow, side: 1, pilot: none, shields: 5, at: [1, 1], speed: 0,
     orders: [{}]}
  - {id: mark, name: Quarry, race: grappler, side: 2, pilot: none, shields: 70, at: [3, 6], speed: 3,
     orders: [{to: [1, 4]}, {to: [5, 6]}]}
  - {id: gun, race: longbow, side: 2, pilot: none, shields: 25, at: [3, 7], speed: 1,
     orders: [{to: [1, 7]}, {to: [1, 6], fire: rail, at: [1, 1]}]}
actions: [lance, jolt]
limit: 2
win: [{destroyed: mark}]
lose: [{destroyed: ward}]
medals: [{unhurt: ward}]
