kind: mission
version: 1
name: Reloading
text:
  - The lance hits hard, but points only along your course and then reloads for a turn. Use the stinger meanwhile.
  - Point at any ship to see which of its weapons are ready.
brief: Destroy the barge.
praise: The best time to close in is while they reload.
theme: frontier
grid: |
  . . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . . .
ships:
  - {id: you, race: harrier, side: 1, pilot: player, at: [6, 2], speed: 0}
  - {id: barge, race: kiln, side: 2, pilot: none, at: [3, 8], speed: 0, shields: 70}
win: [{destroyed: barge}]
