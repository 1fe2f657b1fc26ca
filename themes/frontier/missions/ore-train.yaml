kind: mission
version: 1
name: Ore Train
brief: The barge has one speed and no guns. See it through the belt.
praise: Forty tonnes of gravel, safe and sound.
order: 11
map: the-belt
ships:
  - {race: harrier, side: 1, at: [2, 4], pilot: player}
  - {id: barge, name: Gravel Queen, race: kiln, side: 1, at: [1, 3], pilot: none, shields: 230,
     route: [[3, 3], [5, 4], [7, 4], [9, 5], [11, 6], [13, 7]]}
  - {id: raider, name: Towline, race: grappler, side: 2, at: [11, 11], pilot: easy, shields: 50}
  - {id: sniper, name: Far Sight, race: longbow, side: 2, at: [13, 1], pilot: easy, shields: 40}
win: [{ship: barge, reaches: [13, 7]}]
lose: [{destroyed: barge}]
medals: [{destroyed: raider}, {destroyed: sniper}]
events:
  - {when: {turns: 2}, say: A long gun is lining up to the south., arrives: sniper}
