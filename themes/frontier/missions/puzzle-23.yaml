kind: mission
version: 1
name: Parting Gift
brief: Destroy the hunter, and end a turn on the star.
hint: A mine stays where you start, and is armed one turn later.
puzzle: true
order: 31
grid: |
  # # . . . . .
   . . # . . .
  . . . . . . .
   . # . . . .
  . . . . . . .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: longbow, side: 1, pilot: player, at: [4, 3], speed: 2, shields: 4}
  - {id: mark, name: Quarry, race: harrier, side: 2, pilot: none, shields: 25, at: [7, 6], speed: 3,
     orders: [{to: [4, 5]}, {to: [3, 3]}]}
actions: [mine]
limit: 2
win: [{destroyed: mark}, {ship: you, reaches: [2, 1]}]
win_all: true
medals: [{unhurt: you}]
