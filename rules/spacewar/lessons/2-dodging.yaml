kind: mission
version: 1
name: Read the plan
text:
  - Each enemy shows its plan. The dashes are where it will fly, and the solid line is its fire.
  - A figure on a hex is the damage that you take on the way there. Where most hexes hurt, ticks mark the safe ones. Point at a hex to see what happens.
brief: Get through two turns without being hit.
praise: They choose first, and cannot change their minds.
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
  - {id: you, race: trainer, side: 1, pilot: player, at: [6, 5], speed: 1}
  - {race: drone, side: 2, pilot: normal, plans: 1, at: [2, 2], speed: 0, weapons: [phasers]}
  - {race: drone, side: 2, pilot: normal, plans: 1, at: [3, 10], speed: 0, weapons: [phasers]}
actions: [none]
controls: [danger]
win: [{turns: 2}]
lose: [{hit: you}]
