kind: level
version: 1
name: First Light
brief: The pack holds less than the relay needs, so plan more than one trip.
act: 1
mask: 1-first-light.png
time: 95
quota: 240
medals: {gold: 60, silver: 42, bronze: 20}
start: [270, 228]
relay: [270, 190]
wells:
  - {at: [95, 80], power: 70}
  - {at: [455, 120], power: 80}
  - {at: [108, 305], power: 65}
sparks:
  - {at: [215, 168], to: [135, 116], count: 6}
  - {at: [330, 180], to: [415, 140], count: 6}
  - {at: [222, 238], to: [150, 286], count: 6}
  - {at: [410, 305], count: 10, radius: 22}
  - {at: [318, 242], to: [368, 280], count: 4}
  - {at: [275, 60], count: 8, radius: 14}
  - {at: [150, 66], to: [230, 57], count: 4}
  - {at: [325, 63], to: [405, 88], count: 4}
  - {at: [456, 244], to: [464, 180], count: 4}
  - {at: [72, 160], to: [78, 230], count: 4}
lamps: [[238, 170], [302, 170], [240, 218], [300, 218], [275, 60]]
story:
  - picture: ../images/final_hope/story-storm.jpg
    text: Night on Vesper lasts forty days. For years the grid kept the colony warm through every one of them. Then the storm came over the ridge.
  - picture: ../images/final_hope/story-dark.jpg
    text: One by one the eight relays went out. Three hundred people are huddled in the last dome, and the frost is already on the inside of the glass.
  - picture: ../images/final_hope/story-runner.jpg
    text: One capacitor survived, and you are the fastest on your feet. The storm left power lying in the ground. Gather it, and wake the relays before they freeze.
