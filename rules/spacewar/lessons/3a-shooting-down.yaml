kind: mission
version: 1
name: Shooting down
text:
  - The drone is firing a torpedo at the courier. Once you have moved, a diamond on its line shows where it will be when your phasers fire.
  - Aim through that diamond.
brief: Shoot the torpedo down.
hint: Point at a few hexes. The list tells what would happen.
praise: A beam stops any shot that it touches.
theme: academy
ships:
  - {id: you, race: trainer, side: 1, pilot: player, at: [12, 3], speed: 0}
  - {id: courier, race: courier, side: 1, pilot: none, at: [13, 9], speed: 0}
  - {id: drone, race: drone, side: 2, pilot: none, at: [1, 3], speed: 0, orders: {fire: torpedo, at: [13, 9]}}
actions: [phasers]
limit: 1
win: [{turns: 1}]
lose: [{hit: courier}, {hit: you}]
