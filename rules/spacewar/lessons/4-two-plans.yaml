kind: mission
version: 1
name: Two plans
text:
  - A veteran shows two plans, and takes just one. Point at a plan’s label to see it alone.
  - Your lance hits hard, but only ahead, and then reloads. The stinger fires all round.
  - A ship survives with 0 shields.
brief: Destroy the veteran.
hint: Early in the turn its two paths are still close together, so one shot from nearby can catch both.
praise: That is all there is to it. Read their plans, and spoil them.
theme: frontier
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
  - {id: you, race: harrier, side: 1, pilot: player, at: [7, 4], speed: 1, shields: 150}
  - {id: veteran, name: Veteran, race: weaver, side: 2, pilot: normal, plans: 2, at: [3, 8], speed: 0,
     shields: 40, weapons: [arc]}
actions: [stinger, lance]
controls: [danger, steps, actions, log]
win: [{destroyed: veteran}]
