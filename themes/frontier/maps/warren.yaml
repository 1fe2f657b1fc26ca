kind: map
version: 1
name: Warren
description: Short corridors and blind corners. Keep your speed down, and mine the turns.
order: 90
grid: |
  . . . . # . . . # . . . .
   . 1 . . # . . . . . 3 .
  . . . . . . . # . . . . .
   # # . . # . . # . . # .
  . . . . # . . . . . * . .
   . # . . . . . # # . . .
  . # . . * . . . * . . # .
   . . . # # . . . . . # .
  . . * . . . . . # . . . .
   . # . . # . . # . . # #
  . . . . . # . . . . . . .
   . 4 . . . . . # . . 2 .
  . . . . # . . . # . . . .
