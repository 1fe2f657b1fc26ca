kind: level
version: 1
name: Ring of Lights
brief: Three relays on the ice, a leech that loves them, and a listener in the dark.
after: act2-5-storm-front
act: 2
mask: act2-6-ring-of-lights.png
soil: "#7c8c9c"
stone: "#647492"
time: 65
medals: {gold: 21, silver: 15, bronze: 7}
quota: 170
start: [300, 256]
relay: [300, 230]
relays:
  - {at: [300, 95], holds: 40, burns: 0.6}
  - {at: [445, 305], holds: 40, burns: 0.6}
  - {at: [155, 305], holds: 40, burns: 0.6}
wells:
  - {at: [165, 150], power: 240}
  - {at: [435, 150], power: 240}
  - {at: [300, 375], power: 240}
sparks:
  - {at: [300, 130], to: [300, 190], count: 4}
  - {at: [340, 251], to: [410, 287], count: 4}
  - {at: [260, 251], to: [190, 287], count: 4}
power_ups:
  - {at: [75, 230], gives: time}
  - {at: [380, 345], gives: insulation}
  - {at: [365, 120], gives: overdrive}
drones:
  - {type: leech, route: [[250, 190], [350, 190]], speed: 45}
  - {type: listener, route: [[200, 200], [400, 200], [300, 330]], speed: 130, sight: 190}
lamps: [[270, 205], [330, 205], [300, 270]]
