kind: level
version: 1
name: Leech Hollow
brief: Leeches suck the relay while you are away. Ram them at a run, and take it back.
after: act2-3-heater-cart
act: 2
mask: act2-4-leech-hollow.png
soil: "#6f8478"
stone: "#5f7878"
time: 105
medals: {gold: 40, silver: 28, bronze: 13}
quota: 360
start: [300, 248]
relay: [300, 220]
wells:
  - {at: [106, 92], power: 120}
  - {at: [320, 60], power: 100}
  - {at: [510, 122], power: 120}
  - {at: [500, 344], power: 100}
  - {at: [280, 382], power: 120}
  - {at: [86, 302], power: 100}
sparks:
  - {at: [235, 177], to: [160, 128], count: 5}
  - {at: [375, 185], to: [455, 148], count: 5}
  - {at: [293, 285], to: [286, 335], count: 4}
power_ups:
  - {at: [410, 94], gives: overdrive}
  - {at: [98, 200], gives: time}
  - {at: [390, 358], gives: magnet}
drones:
  - {type: leech, route: [[240, 200], [270, 175]], speed: 90}
  - {type: leech, route: [[360, 240], [335, 265]], speed: 70}
  - {type: leech, route: [[345, 185], [365, 210]], speed: 50}
  - {route: [[110, 130], [95, 270]], speed: 140}
  - {route: [[500, 160], [495, 300]], speed: 140}
lamps: [[266, 196], [334, 244]]
