kind: map
version: 1
name: Twin Wells
description: Two wells, and a lane between them where shots fly true.
order: 80
grid: |
  . . . . . . . . . . . . .
   . 1 . . . . . . . . . .
  . . . . . . . . @ . . . .
   . . . . . . . . . . . .
  . . # . . . . . . . 3 . .
   . . . . . . . . . . . .
  . . . . . . . . . . . . .
   . . . . . . . . . . . .
  . . 4 . . . . . . . # . .
   . . . . . . . . . . . .
  . . . . @ . . . . . . . .
   . . . . . . . . . . 2 .
  . . . . . . . . . . . . .
