kind: mission
version: 1
name: Rehearsal
text:
  - This one does not show its course. Make your order, and then drag the enemy to where you think it will go.
  - Its ghost shows how that turn would end, and the slider runs it. Nothing counts until you confirm.
brief: Guess its course, and hit it.
praise: Best aim covers the most courses. A good guess does better.
theme: academy
ships:
  - {id: you, race: trainer, side: 1, pilot: player, at: [10, 4], speed: 0, shields: 300}
  - {id: drone, race: drone, side: 2, pilot: classic, at: [5, 7], speed: 0}
actions: [torpedo, phasers]
win: [{hit: drone}]
