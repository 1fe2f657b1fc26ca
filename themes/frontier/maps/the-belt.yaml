kind: map
version: 1
name: The Belt
description: A wall of rock with three gaps. Guess which one they take.
order: 20
grid: |
  . . . . . . 1 . . . . . .
   . . . 3 . . . . . . . .
  . . . . . . . . . . . . .
   . . ~ . . . . . . ~ . .
  . . . . . . . . . . . . .
   . # . . . . # . . . . .
  # # . . # # * # # . . # #
   . . . . . # . . . . # .
  . . . . . . . . . . . . .
   . . ~ . . . . . . ~ . .
  . . . . . . . . . . . . .
   . . . . . . . . 4 . . .
  . . . . . . 2 . . . . . .
