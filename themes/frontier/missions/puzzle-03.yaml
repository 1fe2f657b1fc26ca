kind: mission
version: 1
name: Not Today
brief: Four guns, and one hex that none of them finds.
hint: A line is dangerous only at the moment when its shot is there.
puzzle: true
order: 3
grid: |
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [4, 2], speed: 3, shields: 4}
  - {id: gun-1, race: bulwark, side: 2, pilot: none, shields: 60, at: [7, 2], speed: 2,
     orders: [{to: [5, 3], fire: flak, at: [3, 1]}]}
  - {id: gun-2, race: grappler, side: 2, pilot: none, shields: 60, at: [7, 4], speed: 2,
     orders: [{to: [7, 6], fire: scatter, at: [5, 7]}]}
  - {id: gun-3, race: bulwark, side: 2, pilot: none, shields: 60, at: [5, 7], speed: 2,
     orders: [{to: [3, 7], fire: flak, at: [4, 5]}]}
  - {id: gun-4, race: weaver, side: 2, pilot: none, shields: 60, at: [6, 1], speed: 1,
     orders: [{to: [5, 2], fire: arc, at: [3, 7]}]}
actions: [none]
limit: 1
win: [{turns: 1}]
medals: [{unhurt: you}]
