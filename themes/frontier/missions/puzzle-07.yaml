kind: mission
version: 1
name: Into the Weather
brief: The slug alone is not enough.
hint: It pushes two hexes along its line. Put the target between you and a storm.
puzzle: true
order: 21
grid: |
  . . . . . . . .
   . . . . . . .
  . . . . . . . ^
   . . . . . . .
  . . . . . . . .
   . . . . . . ^
  . . . . . . . .
ships:
  - {id: you, name: Gambit, race: bulwark, side: 1, pilot: player, at: [5, 3], speed: 0}
  - {id: mark, name: Quarry, race: harrier, side: 2, pilot: none, shields: 30, at: [5, 6], speed: 1,
     orders: [{to: [4, 6]}]}
  - {id: stray, race: harrier, side: 2, pilot: none, shields: 60, at: [7, 3], speed: 1,
     orders: [{to: [6, 2], fire: stinger, at: [6, 3]}]}
actions: [slug]
limit: 1
win: [{destroyed: mark}]
medals: [{unhurt: you}]
