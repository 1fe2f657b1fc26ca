kind: level
version: 1
name: The Warden
brief: Step out of its dive, ram it with a charged pack while it lies spent, and run from the blast.
after: act2-7-last-convoy
act: 2
mask: act2-8-warden.png
soil: "#8a7080"
stone: "#74608a"
time: 125
medals: {gold: 45, silver: 32, bronze: 15}
quota: 160
start: [320, 402]
relay: [320, 432]
boss: {route: [[320, 240], [260, 190], [380, 190], [380, 290], [260, 290]], hits: 5, cost: 35}
wells:
  - {at: [106, 102], power: 190}
  - {at: [534, 102], power: 190}
  - {at: [92, 374], power: 190}
  - {at: [548, 374], power: 190}
sparks:
  - {at: [320, 240], count: 12, radius: 68}
  - {at: [160, 388], to: [260, 421], count: 5}
  - {at: [480, 389], to: [380, 421], count: 5}
power_ups:
  - {at: [70, 240], gives: overdrive}
  - {at: [570, 240], gives: insulation}
  - {at: [320, 130], gives: time}
drones:
  - {type: listener, route: [[130, 150], [80, 290]], speed: 140, sight: 170}
  - {type: leech, route: [[360, 400], [280, 400]], speed: 60}
  - {route: [[510, 150], [560, 300]], speed: 150}
lamps: [[270, 200], [370, 200], [270, 290], [370, 290], [292, 410], [348, 410]]
ending:
  - picture: ../images/final_hope/story-grid.jpg
    text: The Warden sinks into the snow, and all over the valley its drones settle like tired birds. It was built to keep a power station fed, and nobody had told it to stop.
  - picture: ../images/final_hope/story-dawn.jpg
    text: In spring the children paint it yellow and give it a job. It flies along the line at night now, and checks the lamps.
