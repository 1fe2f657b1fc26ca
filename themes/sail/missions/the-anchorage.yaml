kind: mission
version: 1
name: The Anchorage
brief: Two ships are yours. Take the water behind the keys, and keep the brigs out of it.
praise: Drop anchor. This is ours now.
order: 20
map: the-keys
ships:
  - {race: frigate, side: 1, at: [2, 2], pilot: player}
  - {race: cutter, side: 1, at: [4, 1], pilot: player}
  - {id: leader, name: Magpie, race: brig, side: 2, at: [12, 11], pilot: normal}
  - {race: brig, side: 2, at: [13, 12], pilot: easy, arrives: 4}
win: [{side: 1, holds: [7, 7], for: 4}, {defeated: 2}]
lose: [{side: 2, holds: [7, 7], for: 4}, {turns: 20}]
medals: [{destroyed: leader}]
