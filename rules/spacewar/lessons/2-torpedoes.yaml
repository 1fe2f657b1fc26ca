kind: lesson
version: 1
title: Torpedoes
text:
  - Pick where to move, then where to fire, then confirm.
  - A torpedo launches early but needs time to fly. The drone will have moved on, so aim ahead of it. The dashes show its course, and the star a good target.
task: Hit the drone with a torpedo.
praise: The closer you are, the less time the target has to get away.
theme: academy
you: {race: trainer, at: [11, 6]}
rival: {race: drone, at: [5, 3], speed: 4}
actions: [torpedo]
goal: hit
