kind: mission
version: 1
name: Flotsam
brief: A galleon broke up on the reef last night. Use the tide, and pick up four crates before the brig does.
praise: Finders keepers.
order: 40
grid: |
  . . . . . . . . . . . . .
   . . . . ¤ . . : # : . .
  . . . . . . . . : : . ¤ .
   . . » » » » » » . . . .
  . . . . . . . . . . . . .
   . ¤ . . . : . . . . ¤ .
  . . . . . : # : . . . . .
   . . . . . . . ¤ . . . .
  . . . « « « « « « « . . .
   . . . . . . . . . . . .
  . . . . . ¤ . . . . . . .
variables:
  crates: {name: Crates}
speakers:
  mate: {name: The Mate, picture: ../ships/cutter.png}
  raider: {name: Old Tamsin, picture: ../ships/brig.png}
ships:
  - {id: you, name: Duty Free, race: cutter, side: 1, at: [10, 1], pilot: player, abilities: [salvage]}
  - {id: raider, name: Fair Share, race: brig, side: 2, at: [1, 13], pilot: easy, arrives: 2}
win: [{variable: crates, at_least: 4}]
limit: 14
medals: [{within: 9}, {unhurt: you}]
events:
  - turns: 0
    say:
      - {say: "Six crates, and the wind at our backs as far as the reef.", speaker: mate}
      - {say: "Coming back against it will be slow, so ride the tide.", speaker: mate}
  - {turns: 1, speaker: raider, say: "Those are mine. So is your boat, if it burns slowly enough."}
  - {ship: you, has: fire, speaker: mate, say: Fire aboard! Hold the guns for a turn and man the buckets.}
