# The ships of the tutorial. Its lessons are in rules/spacewar/lessons/.
kind: theme
version: 1
name: Academy
hidden: true

races:
  trainer:
    name: Trainer
    picture: ships/trainer.png
    phasers: "#35d6f2"
    torpedo: "#9beaff"
    ships: [First Flight]
  courier:
    name: Courier
    picture: ships/trainer.png
    abilities: [teleportation]
    phasers: "#35d6f2"
    ships: [Shortcut]
  drone:
    name: Drone
    picture: ships/drone.png
    captains: [Autopilot]
    ships: [Target Drone]
