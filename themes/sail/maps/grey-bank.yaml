kind: map
version: 1
name: Grey Bank
description: Fog from shore to shore. Listen for the first broadside.
order: 30
grid: |
  . . ~ ~ ~ . . . . ~ ~ . .
   . 1 . ~ ~ . . ~ . . 3 .
  . . . . . . ~ ~ ~ . . . .
   ~ ~ . . : . . ~ . . ¤ ~
  ~ ~ ~ . # : . . . . ~ ~ .
   . . ~ . . . . . ~ ~ . .
  . . ~ ~ . . ~ . . ~ ~ . .
   . . ~ ~ . . . . . ~ . .
  . ~ ~ . . . . : # . ~ ~ ~
   ~ ¤ . . ~ . . : . . ~ ~
  . . . . ~ ~ ~ . . . . . .
   . 4 . . ~ . . ~ ~ . 2 .
  . . ~ ~ . . . . ~ ~ ~ . .
