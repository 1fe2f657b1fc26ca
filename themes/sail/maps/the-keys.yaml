kind: map
version: 1
name: The Keys
description: A scatter of islands and old wrecks. Small boats have the best of it.
order: 40
grid: |
  . . . . # . . . . : . . .
   . 1 . . : . . # . . 3 .
  . . . . ¤ . . # . . . . .
   . # : . . x . . . . . #
  . . # . . ¤ . . . . : . .
   . . . # : . . . x . . .
  : . . x . . . . . x . . :
   . . . x . . . : # . . .
  . . : . . . . ¤ . . # . .
   # . . . . . x . . : # .
  . . . . . # . . ¤ . . . .
   . 4 . . # . . : . . 2 .
  . . . : . . . . # . . . .
