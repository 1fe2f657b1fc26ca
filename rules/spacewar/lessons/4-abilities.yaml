kind: lesson
version: 1
title: Abilities
text:
  - Every race has an ability, and most work only on a turn when you hold your fire.
  - This ship has a jump drive. It can go to any hex marked with a ring, but it fires nothing on that turn.
task: Jump to the star.
praise: Other races cloak, mend or harden instead. Click any ship to read what it can do.
theme: academy
you: {race: courier, at: [13, 2]}
rival: {race: drone, at: [7, 6]}
actions: [phasers, none]
goal: beacon
beacon: [2, 9]
