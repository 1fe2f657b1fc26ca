kind: level
version: 1
name: Training Yard
brief: Learn to gather power, deliver it and run. There is no hurry here.
tutorial: true
mask: 0-training-yard.png
time: 300
quota: 150
medals: {gold: 250, silver: 176, bronze: 85}
start: [50, 160]
relay: [300, 130]
wells:
  - {at: [220, 66], power: 56}
  - {at: [535, 75], power: 400}
sparks:
  - {at: [85, 160], to: [122, 160], count: 4}
  - {at: [134, 142], to: [156, 100], count: 4}
  - {at: [345, 135], to: [395, 135], count: 4}
power_ups:
  - {at: [502, 118], gives: overdrive}
crates: [[468, 124], [468, 135], [468, 146], [478, 130], [478, 141]]
boulders: [[545, 160]]
lamps: [[48, 134], [268, 112], [334, 112], [400, 122]]
signs:
  - {at: [66, 146], text: Walk with the arrow keys and pick up the sparks. Their power is also your light.}
  - {at: [180, 76], text: That is a well. Stand near it until it runs dry.}
  - {at: [268, 128], text: Stand by the relay to hand your power over. The bar at the top right shows what it still needs.}
  - {at: [352, 124], text: "Double-tap an arrow and hold it to run. Take a run-up, and break through the cracked wall!"}
  - {at: [446, 124], text: Running burns power but shoves crates aside. Hit rock too hard and you spill sparks.}
  - {at: [515, 128], text: "The power-up with arrows makes running free. Fill your pack at the well, then race back to the relay."}
