kind: mission
version: 1
name: Abilities
text:
  - Every race has an ability, and most work only on a turn when you hold your fire.
  - This ship has a jump drive. It can go to any hex marked with a ring, but it fires nothing on that turn.
brief: Jump to the star.
praise: Other races cloak, mend or harden instead. Click any ship to read what it can do.
theme: academy
ships:
  - {id: you, race: courier, side: 1, pilot: player, at: [13, 2], speed: 0}
  - {id: drone, race: drone, side: 2, pilot: none, at: [7, 6], speed: 0}
actions: [phasers, none]
win: [{ship: you, reaches: [2, 9]}]
