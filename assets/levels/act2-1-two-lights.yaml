kind: level
version: 1
name: Two Lights
brief: The main relay takes power only while both outlying ones are lit, and they burn down.
after: 8-final-hope
act: 2
mask: act2-1-two-lights.png
soil: "#7a8290"
stone: "#66728e"
time: 70
medals: {gold: 35, silver: 24, bronze: 12}
quota: 200
start: [300, 216]
relay: [300, 190]
relays:
  - {at: [105, 190], holds: 45, burns: 1}
  - {at: [495, 190], holds: 45, burns: 1}
wells:
  - {at: [195, 66], power: 130}
  - {at: [405, 66], power: 130}
  - {at: [195, 316], power: 130}
  - {at: [405, 316], power: 130}
sparks:
  - {at: [150, 190], to: [250, 190], count: 5}
  - {at: [350, 190], to: [450, 190], count: 5}
  - {at: [130, 156], to: [170, 103], count: 4}
  - {at: [470, 224], to: [430, 278], count: 4}
power_ups:
  - {at: [300, 70], gives: overdrive}
  - {at: [300, 312], gives: time}
drones:
  - {route: [[195, 110], [195, 270]], speed: 110}
  - {route: [[405, 270], [405, 110]], speed: 110}
lamps: [[272, 164], [328, 164], [272, 216], [328, 216]]
story:
  - picture: ../images/final_hope/story-storm.jpg
    text: The next winter comes early. Something in the mountains has woken the old survey drones, and it is sending them down to feed on the grid.
  - picture: ../images/final_hope/story-runner.jpg
    text: You take the capacitor from its hook. This time the relays will not stay lit by themselves.
