kind: map
version: 1
name: The Roadstead
description: Open water round two islets, with a tide that runs both ways.
order: 10
grid: |
  . . . . . . ¤ . . . . . .
   . 1 . . . . . . . . 3 .
  . . . . . . . : : . . . .
   . . . . . . : # # : . .
  . . . . . . . : : . . . .
   . ~ . » » » » . . . . .
  ~ ~ . . . . ¤ . . . . ~ ~
   . . . . . « « « « . ~ .
  . . . . : : . . . . . . .
   . . : # # : . . . . . .
  . . . . : : . . . . . . .
   . 4 . . . . . . . . 2 .
  . . . . . . ¤ . . . . . .
