kind: mission
version: 1
name: Stake a Claim
brief: Three ships are yours. Hold the dock before the Guild does.
praise: Filed, stamped and defended.
order: 25
map: dry-dock
ships:
  - {race: bulwark, side: 1, at: [2, 2], pilot: player}
  - {race: grappler, side: 1, at: [4, 1], pilot: player}
  - {race: longbow, side: 1, at: [1, 4], pilot: player}
  - {id: chief, name: Small Print, race: weaver, side: 2, at: [12, 11], pilot: hard}
  - {race: kiln, side: 2, at: [10, 12], pilot: normal}
  - {race: harrier, side: 2, at: [13, 10], pilot: normal}
win: [{side: 1, holds: [7, 7], for: 4}, {defeated: 2}]
lose: [{side: 2, holds: [7, 7], for: 4}, {turns: 25}]
medals: [{destroyed: chief}, {defeated: 2}]
