kind: map
version: 1
name: Shroud
description: Banks of nebula. Whoever fires first is seen first.
order: 40
grid: |
  . . ~ ~ . . . . . ~ ~ . .
   . 1 ~ ~ . . ~ . . ~ 3 .
  . . . . . ~ ~ ~ . . . . .
   ~ ~ . . . . ~ . . . ~ ~
  ~ ~ . . # . . . . ~ ~ . .
   . . . ~ ~ . . . . . . .
  . . ~ ~ ~ . . . ~ ~ ~ . .
   . . . . . . . ~ ~ . . .
  . . ~ ~ . . . . # . . ~ ~
   ~ ~ . . . ~ . . . . ~ ~
  . . . . . ~ ~ ~ . . . . .
   . 4 ~ . . ~ . . ~ ~ 2 .
  . . ~ ~ . . . . . ~ ~ . .
