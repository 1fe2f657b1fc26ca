kind: mission
version: 1
name: Aim ahead
text:
  - Pick where to move, then where to fire, then confirm.
  - Everyone moves at once, so the drone will be gone from where it is now. Aim through the diamond on its path. The dot on your line of fire is your shot at that moment, so bring the two together.
brief: Hit the drone with a torpedo.
hint: Move first, and then point at a few hexes. The drone’s bar blinks when you would hit it.
praise: You see what an order will do before you confirm it.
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
  - {id: you, race: trainer, side: 1, pilot: player, at: [8, 5], speed: 0}
  - {id: drone, race: drone, side: 2, pilot: none, at: [3, 2], speed: 4,
     route: [[3, 6], [3, 10], [3, 6], [3, 2]], patrols: true}
actions: [torpedo]
controls: [danger, steps]
win: [{hit: drone}]
