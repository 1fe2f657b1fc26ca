# A Final Hope level. Paint its mask in any paint program:
#   white ground, black rock, blue building, red brittle wall,
#   green road, cyan ice, yellow mud, magenta drain field.
kind: level
version: 1
name: Example
brief: Two wells, and a drone between them.
mask: level.png

time: 75                                    # seconds
quota: 160                                  # the power that the relay needs
medals: {gold: 40, silver: 28, bronze: 12}  # seconds left

# Places are [x, y] in pixels of the mask, from its top left corner.
start: [200, 250]
relay: [200, 220]
wells:
  - {at: [60, 60], power: 100}
  - {at: [340, 60], power: 100}
sparks:
  - {at: [170, 215], to: [70, 140], count: 6}  # a row
  - {at: [320, 200], count: 8, radius: 15}     # a ring
power_ups:
  - {at: [330, 130], gives: overdrive}
drones:
  - {route: [[100, 40], [300, 40]]}
