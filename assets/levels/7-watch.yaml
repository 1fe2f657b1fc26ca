kind: level
version: 1
name: The Watch
brief: Drones patrol the streets and steal power. With insulation, knock it back out of them.
after: 6-leaking-ground
act: 1
mask: 7-watch.png
soil: "#767c90"
stone: "#686e8c"
time: 65
quota: 390
medals: {gold: 21, silver: 15, bronze: 7}
start: [320, 256]
relay: [320, 230]
wells:
  - {at: [62, 62], power: 100}
  - {at: [578, 62], power: 100}
  - {at: [62, 398], power: 100}
  - {at: [578, 398], power: 100}
  - {at: [320, 56], power: 85}
  - {at: [320, 404], power: 85}
sparks:
  - {at: [120, 230], to: [220, 230], count: 5}
  - {at: [420, 230], to: [520, 230], count: 5}
  - {at: [112, 157], to: [210, 157], count: 5}
  - {at: [432, 157], to: [530, 157], count: 5}
  - {at: [112, 307], to: [210, 307], count: 5}
  - {at: [432, 307], to: [530, 307], count: 5}
  - {at: [320, 112], to: [320, 168], count: 2}
  - {at: [320, 292], to: [320, 348], count: 2}
power_ups:
  - {at: [80, 230], gives: insulation}
  - {at: [560, 230], gives: insulation}
  - {at: [240, 80], gives: overdrive}
  - {at: [400, 380], gives: overdrive}
  - {at: [400, 80], gives: time}
crates: [[159, 120], [479, 275], [258, 196], [384, 266], [110, 402], [530, 58]]
drones:
  - {route: [[282, 194], [358, 194], [358, 266], [282, 266]], speed: 120}
  - {route: [[100, 157], [230, 157]], speed: 110}
  - {route: [[540, 307], [410, 307]], speed: 110}
  - {route: [[240, 80], [240, 380]], speed: 135}
  - {route: [[400, 380], [400, 80]], speed: 135}
  - {route: [[80, 80], [240, 80], [240, 230], [80, 230]], speed: 150}
  - {route: [[560, 380], [400, 380], [400, 230], [560, 230]], speed: 150}
  - {route: [[560, 80], [560, 230], [400, 230], [400, 80]], speed: 150}
  - {route: [[80, 380], [80, 230], [240, 230], [240, 380]], speed: 150}
  - {route: [[250, 80], [390, 80]], speed: 110}
  - {route: [[390, 380], [250, 380]], speed: 110}
lamps: [[96, 96], [224, 96], [416, 96], [544, 96], [96, 214], [224, 214], [416, 214], [544, 214],
  [96, 364], [224, 364], [416, 364], [544, 364], [284, 200], [356, 200], [284, 262], [356, 262]]
