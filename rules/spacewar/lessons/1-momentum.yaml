kind: mission
version: 1
name: Momentum
text:
  - The line around you shows where you can move this turn. Pick a hex inside it, then confirm.
  - Your speed is how far you moved last turn. It can change only a little at a time, so watch the line spread out as it grows.
brief: End a turn on the star.
praise: A fast ship is hard to hit, but it cannot stop when it likes.
theme: academy
grid: |
  . . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . . .
ships:
  - {id: you, race: trainer, side: 1, pilot: player, at: [7, 3], speed: 0}
actions: [none]
controls: []
win: [{ship: you, reaches: [3, 8]}]
