# Places are [row, column], from 1. docs/themes.md lists every condition.
kind: mission
version: 1
name: Example
brief: See the courier across, and come home yourself.
# map: ID     # one of the theme's maps; without it, the open field
ships:
  - {race: FIRST, side: 1, at: [3, 1], pilot: player}
  - {id: courier, race: FIRST, side: 1, at: [1, 1], pilot: none, route: [[1, 2], GOAL]}
  - {id: raider, race: LAST, side: 2, at: FAR, pilot: easy}
  - {id: latecomer, race: LAST, side: 2, at: FAR, pilot: easy}
win:
  - {ship: courier, reaches: GOAL}
lose:
  - {destroyed: courier}
  - {turns: 15}
medals:
  - {destroyed: raider}
events:
  - {when: {turns: 2}, say: Here comes another one., arrives: latecomer}
