kind: level
version: 1
name: The Last Convoy
brief: Bring the cart to the foot of the mountain, with the storm at your back.
after: act2-6-ring-of-lights
act: 2
mask: act2-7-last-convoy.png
soil: "#84768a"
stone: "#6c6488"
time: 55
medals: {gold: 17, silver: 12, bronze: 5}
quota: 70
start: [110, 165]
relay: [918, 130]
storm: {side: west, speed: 75, waits: 6}
cart: {route: [[130, 150], [260, 90], [400, 90], [500, 210], [660, 210], [760, 130], [880, 130]], speed: 150, burns: 11}
wells:
  - {at: [75, 135], power: 100}
  - {at: [335, 172], power: 140}
  - {at: [590, 122], power: 140}
  - {at: [745, 178], power: 100}
  - {at: [915, 178], power: 90}
sparks:
  - {at: [170, 150], to: [250, 112], count: 5}
  - {at: [425, 145], to: [470, 200], count: 5}
  - {at: [670, 178], to: [740, 122], count: 5}
power_ups:
  - {at: [400, 110], gives: magnet}
  - {at: [630, 190], gives: insulation}
drones:
  - {route: [[220, 60], [220, 160]], speed: 130}
  - {type: listener, route: [[480, 110], [430, 200]], speed: 140, sight: 220}
  - {route: [[700, 130], [720, 220]], speed: 165, sight: 170}
  - {route: [[830, 90], [830, 175]], speed: 140}
lamps: [[260, 70], [400, 70], [500, 230], [660, 230], [760, 110], [880, 110]]
