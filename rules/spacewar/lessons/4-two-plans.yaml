kind: mission
version: 1
name: Two plans
text:
  - A veteran shows two plans, and carries out one of them by chance. A hollow square means that only one of them hits you there.
  - You now have two weapons. The lance hits hard, but points only along your course and then reloads. The stinger fires all round.
  - A ship survives with 0 shields. It is destroyed only when they fall below 0.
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
