kind: map
version: 1
name: The Eye
description: Every shot across the middle curves round the well.
order: 30
grid: |
  . . . . . . . . . . . . .
   . 1 . . . . . . . . 3 .
  . . . . . . . . . . . . .
   . . . . ^ . . . . . . .
  . . . . . . . . . # . . .
   . . # . . . . . . . . .
  . . . . . . @ . . . . . .
   . . . . . . . . . # . .
  . . . # . . . . . . . . .
   . . . . . . . ^ . . . .
  . . . . . . . . . . . . .
   . 4 . . . . . . . . 2 .
  . . . . . . . . . . . . .
