kind: mission
version: 1
name: No Brakes
brief: The star is right beside you, and you are going much too fast.
hint: Go out, and come back. Keep the way home clear of rocks and storms.
puzzle: true
order: 26
grid: |
  . . . . . . ^ .
   . . . . . . #
  . . . . . # ^ ^
   . . # . . . .
  # . . . . . # .
   . . . . . . .
  . . . . ^ . . ^
ships:
  - {id: you, name: Gambit, race: harrier, side: 1, pilot: player, at: [2, 3], speed: 5, shields: 4}
  - {id: gun, race: grappler, side: 2, pilot: none, shields: 60, at: [6, 6], speed: 2,
     orders: [{to: [5, 5], fire: scatter, at: [3, 1]}, {to: [6, 3], fire: tether, at: [6, 5]}]}
actions: [none]
limit: 2
win: [{ship: you, reaches: [1, 3]}]
medals: [{unhurt: you}]
