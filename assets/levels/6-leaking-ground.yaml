kind: level
version: 1
name: Leaking Ground
brief: Drain fields empty your pack. Cross them empty, run across, or pick up insulation first.
after: 5-mire
act: 1
mask: 6-leaking-ground.png
soil: "#7c7490"
stone: "#6c6490"
time: 85
quota: 310
medals: {gold: 31, silver: 22, bronze: 10}
start: [130, 220]
relay: [100, 220]
wells:
  - {at: [345, 232], power: 90}
  - {at: [560, 220], power: 150}
  - {at: [298, 62], power: 85}
  - {at: [310, 382], power: 85}
  - {at: [535, 66], power: 90}
sparks:
  - {at: [116, 170], to: [128, 105], count: 4}
  - {at: [122, 275], to: [138, 345], count: 4}
  - {at: [150, 220], to: [180, 220], count: 3}
  - {at: [255, 215], to: [315, 210], count: 4}
  - {at: [490, 220], to: [520, 220], count: 3}
  - {at: [230, 364], to: [275, 372], count: 3}
  - {at: [365, 370], to: [480, 360], count: 5}
  - {at: [534, 120], to: [541, 175], count: 4}
power_ups:
  - {at: [528, 232], gives: insulation}
  - {at: [322, 196], gives: insulation}
  - {at: [500, 70], gives: insulation}
  - {at: [270, 62], gives: overdrive}
lamps: [[80, 192], [80, 248], [150, 198], [150, 242], [575, 192], [330, 400]]
