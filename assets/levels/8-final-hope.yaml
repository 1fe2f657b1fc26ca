kind: level
version: 1
name: Final Hope
brief: The last relay. These drones hunt a charged pack, and only a run outpaces them.
after: 7-watch
act: 1
mask: 8-final-hope.png
soil: "#887890"
stone: "#746c98"
time: 95
quota: 450
medals: {gold: 26, silver: 18, bronze: 8}
start: [390, 318]
relay: [390, 290]
wells:
  - {at: [103, 98], power: 130}
  - {at: [668, 112], power: 150}
  - {at: [108, 482], power: 130}
  - {at: [662, 470], power: 150}
  - {at: [390, 68], power: 100}
  - {at: [390, 512], power: 100}
sparks:
  - {at: [345, 255], to: [215, 175], count: 6}
  - {at: [435, 255], to: [540, 192], count: 6}
  - {at: [345, 325], to: [270, 370], count: 5}
  - {at: [435, 325], to: [520, 376], count: 5}
  - {at: [390, 215], to: [390, 160], count: 4}
  - {at: [390, 365], to: [390, 420], count: 4}
  - {at: [195, 140], count: 8, radius: 18}
  - {at: [203, 410], to: [196, 462], count: 4}
  - {at: [260, 98], to: [345, 80], count: 4}
  - {at: [440, 499], to: [530, 479], count: 4}
power_ups:
  - {at: [240, 185], gives: magnet}
  - {at: [640, 125], gives: insulation}
  - {at: [390, 100], gives: overdrive}
  - {at: [632, 452], gives: overdrive}
  - {at: [150, 475], gives: time}
  - {at: [390, 478], gives: insulation}
crates: [[575, 405], [582, 415], [570, 418], [348, 345], [430, 232]]
boulders: [[604, 438], [230, 150]]
drones:
  - {route: [[320, 225], [460, 225], [460, 355], [320, 355]], speed: 140}
  - {route: [[270, 210], [190, 160]], speed: 185, sight: 230}
  - {route: [[510, 210], [560, 170]], speed: 185, sight: 230}
  - {route: [[520, 380], [620, 440]], speed: 185, sight: 230}
  - {route: [[270, 370], [200, 420]], speed: 165, sight: 200}
  - {route: [[300, 90], [480, 90]], speed: 140}
  - {route: [[480, 490], [300, 490]], speed: 140}
lamps: [[356, 258], [424, 258], [356, 322], [424, 322], [290, 282], [490, 298], [404, 190], [376, 390]]
ending:
  - picture: ../images/final_hope/story-grid.jpg
    text: The eighth relay takes the last of your power, and for a moment you stand in the dark. Then light runs down the valley, from mast to mast, all the way home.
  - picture: ../images/final_hope/story-dawn.jpg
    text: The heaters hold. When the sun returns to Vesper, three hundred people walk out to meet it. The capacitor hangs by the door now, and they keep it charged.
