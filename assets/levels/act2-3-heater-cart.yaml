kind: level
version: 1
name: The Heater Cart
brief: The cart rolls while you are beside it, on your power. With an empty pack it only crawls.
after: act2-2-quiet-streets
act: 2
mask: act2-3-heater-cart.png
soil: "#8a7c78"
stone: "#78708a"
time: 100
medals: {gold: 40, silver: 28, bronze: 13}
quota: 80
start: [60, 186]
relay: [795, 160]
cart: {route: [[100, 170], [220, 170], [300, 110], [450, 110], [530, 220], [680, 220], [760, 170]], burns: 12}
wells:
  - {at: [44, 150], power: 70}
  - {at: [150, 284], power: 100}
  - {at: [380, 244], power: 120}
  - {at: [620, 76], power: 120}
  - {at: [720, 230], power: 110}
sparks:
  - {at: [150, 190], to: [215, 192], count: 4}
  - {at: [310, 128], to: [430, 128], count: 6}
  - {at: [545, 238], to: [660, 238], count: 6}
power_ups:
  - {at: [265, 260], gives: overdrive}
  - {at: [490, 165], gives: magnet}
drones:
  - {route: [[260, 90], [260, 200]], speed: 100}
  - {route: [[400, 160], [400, 60]], speed: 110}
  - {route: [[600, 170], [600, 270]], speed: 120}
lamps: [[160, 152], [300, 90], [450, 92], [530, 240], [680, 200], [770, 136]]
