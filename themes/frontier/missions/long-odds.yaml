kind: mission
version: 1
name: Long Odds
brief: Help is eight turns away, and they are not. Use the rocks, and mine the corners.
praise: They went home with empty holds.
order: 35
map: warren
ships:
  - {race: weaver, side: 1, at: [7, 7], pilot: player}
  - {id: first, name: Gnat, race: harrier, side: 2, at: [1, 1], pilot: normal, shields: 40}
  - {race: grappler, side: 2, at: [13, 13], pilot: normal, arrives: 2}
  - {race: kiln, side: 2, at: [1, 13], pilot: normal, arrives: 4}
win: [{turns: 8}]
medals: [{destroyed: first}]
events:
  - {when: {turns: 6}, say: Two more turns. We can see you now.}
