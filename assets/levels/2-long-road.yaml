kind: level
version: 1
name: The Long Road
brief: It is a long way on foot. Run on the road, and take the overdrives with arrows to run for free.
after: 1-first-light
act: 1
mask: 2-long-road.png
soil: "#94786e"
stone: "#8a6c70"
time: 90
quota: 170
medals: {gold: 50, silver: 35, bronze: 17}
start: [104, 150]
relay: [70, 150]
wells:
  - {at: [410, 68], power: 85}
  - {at: [825, 130], power: 220}
sparks:
  - {at: [140, 150], to: [235, 150], count: 5}
  - {at: [330, 210], to: [480, 210], count: 8}
  - {at: [610, 130], to: [770, 130], count: 7}
  - {at: [285, 116], to: [325, 82], count: 4}
  - {at: [460, 72], to: [500, 72], count: 3}
power_ups:
  - {at: [280, 180], gives: overdrive}
  - {at: [540, 170], gives: overdrive}
  - {at: [796, 130], gives: overdrive}
lamps: [[110, 130], [205, 170], [310, 232], [410, 190], [505, 230], [580, 108], [690, 150], [790, 106]]
signs:
  - {at: [128, 134], text: "Double-tap an arrow and hold it to run. It burns power, and you slide through turns."}
