kind: map
version: 1
name: First Claim
description: A few rocks to duck behind, and room to turn.
order: 10
grid: |
  . . . . . . . . . . . . .
   . 1 . . . . . . . ~ 3 .
  . . . . . # . . . ~ ~ . .
   . . . . # # . . . . . .
  . . * . . . . . . . # . .
   . . . . . . . . . * . .
  . ~ ~ . . . . . . . ~ ~ .
   . . * . . . . . . . . .
  . . # . . . . . . . * . .
   . . . . . . # # . . . .
  . . ~ ~ . . . # . . . . .
   . 4 ~ . . . . . . . 2 .
  . . . . . . . . . . . . .
