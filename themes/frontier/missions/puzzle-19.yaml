kind: mission
version: 1
name: Wrecking Ball
brief: Two enemies, far apart, and one shot.
hint: The tether can drag one ship to where the other will be.
puzzle: true
order: 10
grid: |
  . . . . . . .
   . . . . . .
  . # . . . . .
   # . . . . .
  . . . . . # .
   . . . . . .
  . . . . . . .
ships:
  - {id: you, name: Gambit, race: grappler, side: 1, pilot: player, at: [7, 2], speed: 0, shields: 4}
  - {id: first, name: Tinker, race: harrier, side: 2, pilot: none, shields: 15, at: [1, 5], speed: 2,
     orders: [{to: [2, 6]}]}
  - {id: second, name: Tailor, race: bulwark, side: 2, pilot: none, shields: 4, at: [6, 3], speed: 2,
     orders: [{to: [4, 4]}]}
actions: [scatter, tether]
limit: 1
win: [{destroyed: first}, {destroyed: second}]
win_all: true
medals: [{unhurt: you}]
