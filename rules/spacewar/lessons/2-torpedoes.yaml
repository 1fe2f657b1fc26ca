kind: mission
version: 1
name: Torpedoes
text:
  - Pick where to move, then where to fire, then confirm.
  - A torpedo launches early but needs time to fly. The drone will have moved on, so aim ahead of it. The dashes show its course, and the star a good target.
brief: Hit the drone with a torpedo.
praise: The closer you are, the less time the target has to get away.
theme: academy
ships:
  - {id: you, race: trainer, side: 1, pilot: player, at: [11, 6], speed: 0}
  - {id: drone, race: drone, side: 2, pilot: none, at: [5, 3], speed: 4,
     route: [[5, 7], [5, 11], [5, 7], [5, 3]], patrols: true}
actions: [torpedo]
win: [{hit: drone}]
