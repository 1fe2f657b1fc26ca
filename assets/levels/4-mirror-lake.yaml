kind: level
version: 1
name: Mirror Lake
brief: Ice keeps you sliding, so turn early. A magnet sweeps up the sparks as you glide by.
after: 3-quarry
act: 1
mask: 4-mirror-lake.png
soil: "#98a2bc"
stone: "#7484ac"
time: 95
quota: 295
medals: {gold: 41, silver: 29, bronze: 14}
start: [118, 330]
relay: [90, 350]
wells:
  - {at: [320, 205], power: 90}
  - {at: [105, 85], power: 80}
  - {at: [530, 352], power: 90}
  - {at: [540, 76], power: 110}
sparks:
  - {at: [205, 262], count: 8, radius: 20}
  - {at: [255, 215], count: 6, radius: 14}
  - {at: [165, 150], count: 8, radius: 22}
  - {at: [385, 235], count: 8, radius: 18}
  - {at: [300, 300], count: 8, radius: 20}
  - {at: [465, 150], count: 8, radius: 20}
  - {at: [385, 310], to: [480, 305], count: 6}
  - {at: [250, 130], to: [370, 150], count: 6}
  - {at: [118, 270], to: [120, 150], count: 5}
power_ups:
  - {at: [165, 292], gives: magnet}
  - {at: [358, 180], gives: magnet}
  - {at: [120, 125], gives: magnet}
crates: [[280, 240], [372, 275], [190, 205]]
boulders: [[455, 215], [265, 165]]
lamps: [[92, 318], [124, 362], [320, 228], [500, 335], [510, 96]]
