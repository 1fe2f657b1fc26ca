kind: mission
version: 1
name: Phasers
text:
  - Phasers strike at once at any range, but only about halfway through the turn.
  - By then both ships are halfway along their courses. The line of fire starts from where you will be.
brief: Hit the drone with your phasers.
praise: Phasers do less harm than a torpedo, but they can shoot one down.
theme: academy
ships:
  - {id: you, race: trainer, side: 1, pilot: player, at: [12, 3], speed: 2}
  - {id: drone, race: drone, side: 2, pilot: none, at: [3, 4], speed: 4,
     route: [[3, 8], [3, 4]], patrols: true}
actions: [phasers]
win: [{hit: drone}]
