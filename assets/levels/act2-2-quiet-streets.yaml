kind: level
version: 1
name: Quiet Streets
brief: Listeners hear a run inside their ring, and nothing outruns them. Walk past.
after: act2-1-two-lights
act: 2
mask: act2-2-quiet-streets.png
soil: "#767c90"
stone: "#686e8c"
time: 105
medals: {gold: 51, silver: 36, bronze: 17}
quota: 340
start: [320, 236]
relay: [320, 210]
wells:
  - {at: [66, 62], power: 110}
  - {at: [574, 62], power: 110}
  - {at: [66, 358], power: 110}
  - {at: [574, 358], power: 110}
  - {at: [320, 62], power: 90}
  - {at: [320, 358], power: 90}
sparks:
  - {at: [100, 210], to: [180, 210], count: 5}
  - {at: [460, 210], to: [540, 210], count: 5}
  - {at: [200, 100], to: [200, 180], count: 4}
  - {at: [440, 240], to: [440, 320], count: 4}
power_ups:
  - {at: [440, 70], gives: insulation}
  - {at: [200, 350], gives: time}
crates: [[130, 70], [510, 350]]
drones:
  - {type: listener, route: [[200, 150], [140, 150]], speed: 150, sight: 260}
  - {type: listener, route: [[440, 270], [500, 270]], speed: 150, sight: 260}
  - {type: listener, route: [[380, 100], [500, 110]], speed: 150, sight: 240}
  - {type: listener, route: [[260, 320], [140, 310]], speed: 150, sight: 240}
  - {route: [[75, 100], [75, 320]], speed: 130}
  - {route: [[565, 320], [565, 100]], speed: 130}
lamps: [[186, 194], [454, 194], [186, 228], [454, 228], [290, 180], [350, 240]]
