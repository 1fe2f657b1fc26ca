kind: map
version: 1
name: The Strait
description: One deep channel, with shoals for those in a hurry.
order: 20
grid: |
  . . . . . . # # # . . . . . .
   . 3 . . . . # # : . . . . .
  . . . . . . . : . . . . . . .
   . . ~ . . » » » » . . . . .
  . 1 ~ ~ . . . : ¤ . . . . . .
   . . . . . . : # : . . . . .
  . . . . . . . . . . . . . . .
   . . . . . : # : . . . . . .
  . . . . . . ¤ : . . . ~ ~ 2 .
   . . . . . « « « « . . ~ . .
  . . . . . . . : . . . . . . .
   . . . . . : # # . . . . 4 .
  . . . . . . # # # . . . . . .
