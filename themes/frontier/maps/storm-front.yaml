kind: map
version: 1
name: Storm Front
description: Lanes of storm. Cross them at speed, and never stop in one.
order: 110
grid: |
  . . . ^ . . . . ^ . . . .
   . 1 . ^ . . . . ^ . 3 .
  . . . . ^ . . . . ^ . . .
   . . . . ^ . . . . ^ . .
  . . . . . ^ . . . . ^ . .
   . . # . . ^ . . . . ^ .
  . ^ . . . . + . . . . ^ .
   . ^ . . . . ^ . . # . .
  . . ^ . . . . ^ . . . . .
   . . ^ . . . . ^ . . . .
  . . . ^ . . . . ^ . . . .
   . 4 . ^ . . . . ^ . 2 .
  . . . . ^ . . . . ^ . . .
