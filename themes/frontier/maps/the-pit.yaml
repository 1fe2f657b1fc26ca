kind: map
version: 1
name: The Pit
description: No room to run, and a storm all round to be pushed into.
order: 60
grid: |
  ^ ^ ^ ^ ^ ^ ^ ^ ^
   ^ 1 . . . . . ^
  ^ . . . . . . 3 ^
   ^ . . # . . . ^
  ^ . . . . . . . ^
   ^ . . . # . . ^
  ^ 4 . . . . . . ^
   ^ . . . . . 2 ^
  ^ ^ ^ ^ ^ ^ ^ ^ ^
