kind: lesson
version: 1
title: A duel
text:
  - This one shoots back. While you aim, dots show every hex it could move to.
  - Keep your speed up, and change direction often. Do not be next to it when it explodes.
task: Bring its shields below zero.
praise: You are ready, Cadet. Try Instant Action, or begin a career.
theme: academy
you: {race: trainer, at: [11, 3], speed: 2, shields: 160}
rival: {race: drone, at: [4, 8], speed: 2, shields: 40}
bot: classic
actions: [torpedo, phasers, none]
goal: win
