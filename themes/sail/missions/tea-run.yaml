kind: mission
version: 1
name: The Tea Run
brief: A fat galleon, a narrow strait, and two cutters who know when she sails. Keep her afloat.
praise: The tea is dry, and so are you.
order: 10
map: the-strait
ships:
  - {race: frigate, side: 1, at: [5, 2], pilot: player}
  - {id: trader, name: Second Flush, race: galleon, side: 1, at: [7, 1], pilot: none, shields: 150,
     route: [[7, 3], [7, 5], [7, 7], [7, 9], [7, 11], [7, 13], [7, 15]]}
  - {id: first, name: Moonraker, race: cutter, side: 2, at: [12, 12], pilot: easy, shields: 50}
  - {id: second, name: Whippet, race: cutter, side: 2, at: [1, 14], pilot: normal, shields: 50}
win: [{ship: trader, reaches: [7, 15]}]
lose: [{destroyed: trader}]
medals: [{destroyed: first}, {destroyed: second}]
events:
  - {when: {turns: 2}, say: Sail ho! Another one to the north., arrives: second}
