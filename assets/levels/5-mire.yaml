kind: level
version: 1
name: The Mire
brief: Mud more than halves your speed. Keep to the dry paths, and collect clocks for extra time.
after: 4-mirror-lake
act: 1
mask: 5-mire.png
soil: "#7f9468"
stone: "#667c74"
time: 65
quota: 320
medals: {gold: 36, silver: 25, bronze: 12}
start: [284, 220]
relay: [310, 220]
wells:
  - {at: [78, 78], power: 100}
  - {at: [542, 73], power: 100}
  - {at: [547, 367], power: 100}
  - {at: [83, 362], power: 100}
sparks:
  - {at: [232, 208], to: [204, 166], count: 3}
  - {at: [215, 97], to: [135, 84], count: 4}
  - {at: [355, 153], to: [410, 172], count: 4}
  - {at: [428, 158], to: [450, 110], count: 3}
  - {at: [345, 297], to: [400, 278], count: 4}
  - {at: [420, 292], to: [444, 335], count: 3}
  - {at: [236, 240], to: [227, 290], count: 3}
  - {at: [210, 297], to: [160, 287], count: 3}
  - {at: [300, 75], count: 6, radius: 7}
  - {at: [290, 365], count: 6, radius: 7}
  - {at: [88, 145], to: [94, 195], count: 3}
  - {at: [528, 160], to: [530, 280], count: 5}
power_ups:
  - {at: [228, 102], gives: time}
  - {at: [495, 88], gives: time}
  - {at: [118, 322], gives: time}
  - {at: [495, 355], gives: overdrive}
lamps: [[290, 198], [334, 240], [194, 152], [345, 140], [412, 265], [224, 310], [456, 90], [148, 275]]
story:
  - picture: ../images/final_hope/story-halfway.jpg
    text: Four relays burn behind you, and someone in the dome is flashing a torch in thanks. Ahead the ground turns soft, then strange, and something is flying over the old town.
