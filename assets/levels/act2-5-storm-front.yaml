kind: level
version: 1
name: Storm Front
brief: The storm comes from the west and takes all it reaches. Light each relay as you pass.
after: act2-4-leech-hollow
act: 2
mask: act2-5-storm-front.png
soil: "#7c7a96"
stone: "#62668a"
time: 40
medals: {gold: 11, silver: 8, bronze: 3}
quota: 80
start: [80, 145]
relay: [925, 145]
storm: {side: west, speed: 100, waits: 3}
relays:
  - {at: [340, 145], holds: 60, burns: 0}
  - {at: [630, 145], holds: 60, burns: 0}
wells:
  - {at: [210, 70], power: 110}
  - {at: [210, 220], power: 110}
  - {at: [480, 66], power: 110}
  - {at: [480, 224], power: 110}
  - {at: [770, 76], power: 130}
  - {at: [770, 214], power: 130}
sparks:
  - {at: [125, 165], to: [180, 198], count: 4}
  - {at: [245, 94], to: [305, 126], count: 4}
  - {at: [525, 198], to: [590, 165], count: 4}
  - {at: [810, 97], to: [880, 128], count: 4}
power_ups:
  - {at: [150, 110], gives: overdrive}
  - {at: [700, 178], gives: insulation}
drones:
  - {route: [[560, 80], [560, 210]], speed: 130}
  - {route: [[830, 210], [830, 80]], speed: 140}
lamps: [[340, 112], [630, 112], [895, 175]]
story:
  - picture: ../images/final_hope/story-halfway.jpg
    text: The heaters reach the upper valley. From there you can see the mountain, a red light on its peak, and the storm that it has called.
