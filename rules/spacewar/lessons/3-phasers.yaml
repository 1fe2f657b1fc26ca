kind: lesson
version: 1
title: Phasers
text:
  - Phasers strike at once at any range, but only about halfway through the turn.
  - By then both ships are halfway along their courses. The line of fire starts from where you will be.
task: Hit the drone with your phasers.
praise: Phasers do less harm than a torpedo, but they can shoot one down.
theme: academy
you: {race: trainer, at: [12, 3], speed: 2}
rival: {race: drone, at: [3, 4], speed: 4}
actions: [phasers]
goal: hit
