kind: map
version: 1
name: Dry Dock
description: One dock in the open, and everyone wants it.
order: 100
grid: |
  . . . . . . . . . . . . .
   . 1 . . . # # . . . 3 .
  . . . . . . . . . . . . .
   . . # . . . . . . # . .
  . . # . . . . . . . # . .
   . . . . . . . . . . . .
  ~ ~ . . . . + . . . . ~ ~
   . . . . . . . . . . . .
  . . # . . . . . . . # . .
   . . # . . . . . . # . .
  . . . . . . . . . . . . .
   . 4 . . . # # . . . 2 .
  . . . . . . . . . . . . .
