# The age of sail, in data alone.
kind: theme
version: 1
name: Age of Sail
description: Broadsides, wind and currents, fire aboard and floating cargo.
order: 50
wording:
  shields: Timbers
  race: Rig
  engine: Full sail
  unseen: Lost in fog
  self-destruct: Fire the magazine

board:
  backdrop: backdrop.jpg
  ground: "#0a2a3d"
  grid: "#8fc6d8"
  ink: "#f4efe0"
  reach: "#8ff0e0"
  jump: "#d9e6ee"
  threat: "#ff7a66"
  aim: "#b8ffc9"
  trail: wake

rules:
  ship: {size: 11, speed: 1, speed_change: 1}
  turn: {limit: 60, knockout: true}
  explosion: {damage: 10}
  ranks:
    - {id: midshipman, name: Midshipman, xp: 0, bot: easy, insignia: ../../assets/images/insignia/1.png}
    - {id: lieutenant, name: Lieutenant, xp: 1500, bot: easy, insignia: ../../assets/images/insignia/3.png}
    - {id: commander, name: Commander, xp: 6000, bot: normal, insignia: ../../assets/images/insignia/5.png}
    - {id: captain, name: Captain, xp: 18000, bot: normal, insignia: ../../assets/images/insignia/6.png}
    - {id: commodore, name: Commodore, xp: 45000, bot: hard, insignia: ../../assets/images/insignia/7.png}
    - {id: admiral, name: Admiral, xp: 100000, bot: hard, insignia: ../../assets/images/insignia/10.png}

music: sounds/shanty.ogg
sounds:
  torpedo: sounds/cannon.wav
  phasers: sounds/muskets.wav
  hit: sounds/splinters.wav
  intercept: sounds/splinters.wav
  collision: sounds/splinters.wav
  cloak: sounds/swell.wav
  engines: sounds/swell.wav

abilities:
  sails:
    name: Under Sail
    description: The wind blows from the south-west.
    when: always
    triggers:
      - after: turn
        effects:
          - {give: fair-wind, turns: 1, if: {heading: north-east, speed: 1}}
          - {give: headwind, turns: 1, if: {heading: south-west, speed: 1}}
  fair-wind: {name: Fair Wind, when: always, engine: 2, speed_change: 3, picture: fair-wind.png}
  headwind: {name: Headwind, when: always, engine: -2, picture: headwind.png}
  fire:
    name: Fire Aboard
    description: It leaps to any ship alongside. Hold your fire, and the crew puts it out.
    when: always
    picture: fire.png
    triggers:
      - after: turn
        effects:
          - {damage: 9}
          - {give: fire, turns: 2, to: all, within: 1, if: {not: {has: fire}}}
  buckets:
    name: Bucket Chain
    when: idle
    triggers: [{after: turn, effects: [{take: fire, if: {has: fire}}]}]
  salvage:
    name: Salvage Crew
    description: Each crate that it picks up counts.
  laden:
    name: Full Hold
    when: always
    triggers: [{after: destroyed, effects: [{terrain: cargo}]}]

weapons:
  broadside:
    name: Broadside
    kind: projectile
    damage: 14
    tick: 20
    speed: 6
    size: 3
    shots: 3
    spread: 20
    range: 6
    arcs: [port, starboard]
    reload: 1
    picture: shot.png
    emitter: smoke
  heavy:
    name: Heavy Broadside
    kind: projectile
    damage: 14
    tick: 28
    speed: 6
    size: 3
    shots: 5
    spread: 30
    range: 6
    arcs: [port, starboard]
    reload: 2
    picture: shot.png
    emitter: smoke
  chaser:
    name: Chase Gun
    kind: projectile
    damage: 14
    tick: 10
    speed: 7
    size: 3
    range: 7
    arcs: [fore, aft]
    reload: 1
    picture: shot.png
    emitter: smoke
  muskets:
    name: Muskets
    kind: beam
    damage: 33
    tick: 40
    pulses: 3
    width: 5
    range: 5
    colours: "#ffe9b0"
  grapnel:
    name: Grapnel
    kind: beam
    damage: 14
    tick: 40
    width: 4
    range: 6
    reload: 1
    push: -2
    colours: "#c9a877"
  keg:
    name: Powder Keg
    kind: mine
    damage: 35
    size: 20
    blast: 1
    ammunition: 3
    reload: 1
    picture: keg.png
    effects: [{give: fire, turns: 3}]
  fire-pot:
    name: Fire Pot
    kind: projectile
    damage: 8
    tick: 20
    speed: 5
    size: 5
    range: 4
    ammunition: 2
    picture: fire.png
    emitter: smoke
    effects: [{give: fire, turns: 3}]
  hot-shot:
    name: Red-Hot Shot
    kind: projectile
    damage: 12
    tick: 10
    speed: 7
    size: 3
    range: 7
    reload: 2
    picture: shot.png
    emitter: smoke
    effects: [{give: fire, turns: 2}]

terrain:
  island: {name: Island, symbol: "#", blocks: [ships, shots], picture: terrain/island.png}
  shoal: {name: Shoal, symbol: ":", damage: 10, picture: terrain/shoal.png}
  fog: {name: Fog, symbol: "~", hides: true, picture: terrain/fog.png}
  wreck: {name: Wreck, symbol: x, blocks: [ships], strength: 20, picture: terrain/wreck.png}
  flood:
    name: Flood Tide
    symbol: »
    picture: terrain/flood.png
    effects: [{push: 2, toward: east}]
  ebb:
    name: Ebb Tide
    symbol: «
    picture: terrain/ebb.png
    effects: [{push: 2, toward: west}]
  cargo:
    name: Floating Cargo
    description: Planks and powder, for whoever gets there first.
    symbol: ¤
    picture: terrain/cargo.png
    used_up: true
    effects: [{repair: 15}, {reload: true}, {add: {crates: 1}, if: {has: salvage}}]

captains: [Ansel Crowe, Bethia Lark, Corin Tace, Delphine Marsh]
ships: [Petrel, Good Intent, Marigold, Fair Warning]
draw_quote: The sea keeps what neither could hold.

sentry:
  name: Shore Battery
  picture: ships/battery.png
  shields: 90
  weapons: [chaser, hot-shot]
  ships: [North Battery, South Battery]

races:
  cutter:
    name: Cutter
    description: Quick to turn and easy to sink. Stay off their beam.
    picture: ships/cutter.png
    shields: 82
    engine: 5
    speed_change: 2
    size: 9
    abilities: [sails, buckets]
    weapons: [chaser, muskets, keg]
    faction: The Free Traders
    victory_quote: Nothing to declare.
    captains: [Nan Tolliver, Jory Pike, Silas Wren, Mercy Vane]
    ships: [Moonraker, Sly Boots, Whippet, Duty Free]
  brig:
    name: Brig
    description: A raider. Grapple, haul close, and set them alight.
    picture: ships/brig.png
    shields: 84
    engine: 4
    speed_change: 2
    size: 10
    abilities: [sails, buckets]
    weapons: [broadside, grapnel, fire-pot]
    faction: The Red Pennant
    victory_quote: We will look after that for you.
    captains: [Isaura Kidd, Barnaby Roe, Old Tamsin, Luc Sabatier]
    ships: [Magpie, Fair Share, Low Water, Uninvited]
  frigate:
    name: Frigate
    description: A gun for every quarter.
    picture: ships/frigate.png
    shields: 92
    engine: 4
    abilities: [sails, buckets]
    weapons: [broadside, chaser]
    faction: The Channel Squadron
    victory_quote: Enter it in the log, and put the kettle on.
    captains: [Honor Tremayne, Edmund Sayle, Adaeze North, Rufus Keel]
    ships: [Vigilant, Halcyon, Swiftwater, Constancy]
  galleon:
    name: Galleon
    description: A fortress with sails. One broadside can settle it.
    picture: ships/galleon.png
    shields: 138
    engine: 3
    size: 13
    abilities: [sails, buckets, laden]
    weapons: [heavy, chaser]
    faction: The Treasure Fleet
    victory_quote: Was that an attack? We thought it was the weather.
    captains: [Leonor de Vale, Gaspar Orme, Ottilie Brandt, Fermin Roca]
    ships: [Golden Hour, Great Bell, Abundance, Slow Fortune]
