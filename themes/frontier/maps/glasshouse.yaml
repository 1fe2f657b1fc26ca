kind: map
version: 1
name: Glasshouse
description: Walls of ice. Choose where to break through, and who gets there first.
order: 50
grid: |
  . . . . . * . . . . .
   . 1 . . . * . . 3 .
  . . . . . * . . . . .
   . . . * * . . . . .
  * * * . . . . * * * *
   . . . . . . . . . .
  . . . * . + . * . . .
   . . . . . . . . . .
  * * * * . . . . * * *
   . . . . . * * . . .
  . . . . . * . . . . .
   . 4 . . * . . . 2 .
  . . . . . * . . . . .
