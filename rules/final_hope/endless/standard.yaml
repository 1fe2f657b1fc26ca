# The endless mode. A mod's file of this name lists only what it changes.
kind: final-hope-endless
version: 1

first: {quota: 150, allowance: 2.8, plenty: 2.4, drones: 1, drone_speed: 105, hazards: 2}
last: {quota: 520, allowance: 1.45, plenty: 2.2, drones: 13, drone_speed: 170, hazards: 7}
halfway: 7
lives: 0
choices: 3

lands:
  caves: {name: The Deep Caves, shape: caves, soil: "#8a7c78", stone: "#78708a"}
  town: {name: The Empty Town, shape: streets, soil: "#767c90", stone: "#686e8c"}
  lake: {name: The Frozen Lake, shape: lakes, soil: "#7c8c9c", stone: "#647492"}
  mines: {name: The Green Mines, shape: caves, soil: "#6f8478", stone: "#5f7878"}
  works: {name: The Old Works, shape: streets, soil: "#8c7a6c", stone: "#7c6a6c"}
  tarn: {name: The Black Tarn, shape: lakes, soil: "#84768a", stone: "#6c6488"}

upgrades:
  dash:
    name: Dash
    text: Shoot ahead over any ground, past drones and through cracked walls.
    icon: final-hope-dash
    adds: {dashes: 1}
    opens: true
    most: 2
  throw:
    name: Thrown charge
    text: It flies over rock, draws power from a well, stuns drones and breaks cracked walls.
    icon: final-hope-throw
    adds: {throws: 1}
    opens: true
    most: 2
  field:
    name: Field relay
    text: Drop it at a well. It beams that power to the relay while you work elsewhere.
    icon: final-hope-field
    adds: {field_relays: 1}
    opens: true
    most: 2
  coil: {name: Quick coil, text: Dashes go farther and return sooner., icon: speed, needs: [dash], adds: {dash_length: 50, dash_wait: -0.6}, most: 2}
  sling: {name: Long sling, text: Charges fly farther and draw more., icon: target, needs: [throw], adds: {throw_range: 130, burst_draw: 15}, most: 2}
  lens: {name: Clear lens, text: Field relays send faster., icon: eye, needs: [field], adds: {field_rate: 1.5}, most: 2}
  pack: {name: Bigger pack, text: You carry more on each trip., icon: power, adds: {pack: 20}}
  legs: {name: Long legs, text: You walk and run faster., icon: speed, adds: {walk_speed: 16, run_speed: 22}}
  lean: {name: Lean motor, text: Running burns much less., icon: play, adds: {run_cost: -1.8}, most: 2}
  plug: {name: Quick plug, text: Wells charge you much faster., icon: beam, adds: {charge_rate: 45}, most: 2}
  boots: {name: Winter boots, text: More grip on ice and more speed in mud., icon: hex, adds: {ice_grip: 0.3, mud_speed: 0.24}, most: 2}
  watch: {name: Slow watch, text: Every level gives you more time., icon: clock, seconds: 6, most: 4}
  spare: {name: Spare fuse, text: Try one lost level again., icon: replay, lives: 1}
  # These are never offered. A stored run may hold them, and a mod may raise their `most`.
  cable: {name: Long cable, text: Reach wells and relays from further away., icon: target, adds: {reach: 30}, most: 0}
  soles: {name: Rubber soles, text: Drain fields and crashes cost far less., icon: minus, adds: {drain_rate: -12, crash_spill: -10}, most: 0}
  lock: {name: Pack lock, text: Drones steal far less., icon: shield, adds: {theft: -9}, most: 0}
  sparks: {name: Bright sparks, text: Each spark gives 3 more., icon: star, adds: {spark_power: 3}, most: 0}
  boosts: {name: Deep pockets, text: Power-ups last longer and clocks give more., icon: plus, adds: {extra_time: 6, magnet_time: 8, overdrive_time: 7, insulation_time: 7}, most: 0}

combinations:
  shock: {name: Shock wave, text: A dash ends in a burst., needs: [dash, throw], adds: {dash_burst: 150}}
  rail: {name: Live rail, text: Dashes return faster in a beam., needs: [dash, field], adds: {beam_haste: 3}}
  surge: {name: Surge, text: A charge that hits a field relay sends power at once., needs: [throw, field], adds: {field_surge: 35}}
