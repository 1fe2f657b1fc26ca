kind: mission
version: 1
name: Terrain
text:
  - Asteroids stop ships and shots. A storm hurts a ship that ends its turn there, and a nebula hides one that holds its fire.
  - Point at anything on the field to read what it does.
brief: Reach the star. The gun cannot hit you behind the rocks.
praise: Cover works both ways, and so does fog.
theme: frontier
grid: |
  . . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . . .
   . # # . # # . # # .
  . . . ~ . . . ~ . . .
   . . . . ^ . . . . .
  . . . . ^ ^ . . . . .
ships:
  - {id: you, race: harrier, side: 1, pilot: player, at: [6, 1], speed: 0, shields: 150}
  - {race: sentry, side: 2, pilot: none, at: [2, 5]}
actions: [none]
win: [{ship: you, reaches: [5, 10]}]
