kind: level
version: 1
name: The Quarry
brief: Run at cracked walls to break them, and at crates and boulders to shove them aside.
after: 2-long-road
act: 1
mask: 3-quarry.png
soil: "#9a8a70"
stone: "#8c8478"
time: 80
quota: 320
medals: {gold: 39, silver: 28, bronze: 13}
start: [290, 318]
relay: [290, 350]
wells:
  - {at: [80, 330], power: 95}
  - {at: [500, 325], power: 95}
  - {at: [290, 55], power: 120}
  - {at: [95, 125], power: 70}
  - {at: [490, 125], power: 70}
sparks:
  - {at: [245, 330], to: [195, 330], count: 4}
  - {at: [325, 330], to: [365, 330], count: 3}
  - {at: [290, 285], to: [290, 235], count: 4}
  - {at: [290, 170], to: [290, 140], count: 3}
  - {at: [215, 190], to: [150, 163], count: 4}
  - {at: [365, 190], to: [430, 158], count: 4}
  - {at: [93, 262], to: [94, 190], count: 4}
  - {at: [487, 260], to: [484, 185], count: 4}
power_ups:
  - {at: [290, 95], gives: overdrive}
crates: [[279, 203], [290, 203], [301, 203], [284, 192], [296, 192], [128, 322], [128, 334], [118, 345],
  [340, 362], [349, 356], [236, 358], [462, 345], [466, 150], [322, 66], [258, 70]]
boulders: [[391, 330], [325, 185], [240, 305], [110, 160], [515, 295]]
lamps: [[262, 340], [318, 340], [306, 270], [200, 318], [372, 316], [274, 150]]
