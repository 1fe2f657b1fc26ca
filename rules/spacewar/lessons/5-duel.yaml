kind: mission
version: 1
name: A duel
text:
  - This one shoots back. While you aim, one outline shows every hex it could move to, and a bright one where you would hit it.
  - Keep your speed up, and change direction often. Do not be next to it when it explodes.
brief: Bring its shields below zero.
praise: You are ready, Cadet. Try the expedition, the puzzles or a career.
theme: academy
ships:
  - {id: you, race: trainer, side: 1, pilot: player, at: [11, 3], speed: 2, shields: 160}
  - {id: drone, race: drone, side: 2, pilot: classic, at: [4, 8], speed: 2, shields: 40}
actions: [torpedo, phasers, none]
win: [{destroyed: drone}]
