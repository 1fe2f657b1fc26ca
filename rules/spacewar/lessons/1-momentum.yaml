kind: lesson
version: 1
title: Momentum
text:
  - The lit hexes are where you can move this turn. Pick one, then confirm.
  - Your speed is how far you moved last turn, and it can change only a little at a time. Watch the lit hexes spread out as you speed up.
task: End a turn on the star.
praise: A fast ship is hard to hit, but it cannot stop when it likes.
theme: academy
you: {race: trainer, at: [10, 2]}
rival: {race: drone, at: [1, 11]}
actions: [none]
goal: beacon
beacon: [6, 9]
