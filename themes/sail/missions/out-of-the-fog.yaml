kind: mission
version: 1
name: Out of the Fog
brief: One cutter, one bag of letters, and a blockade. Go from bank to bank, and hold your fire.
praise: The letters are ashore. Nobody saw a thing.
order: 30
map: grey-bank
ships:
  - {id: you, name: Sly Boots, race: cutter, side: 1, at: [1, 1], pilot: player}
  - {id: picket, name: Vigilant, race: frigate, side: 2, at: [6, 9], pilot: easy}
  - {race: galleon, side: 2, at: [12, 6], pilot: easy}
  - {race: brig, side: 2, at: [13, 1], pilot: easy, arrives: 2}
win: [{ship: you, reaches: [13, 13]}]
lose: [{turns: 12}]
medals: [{hit: picket}]
