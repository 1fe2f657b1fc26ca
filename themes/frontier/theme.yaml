# Six hulls that each want another distance and another course. `sim --balance` shows how they fare.
kind: theme
version: 1
name: Frontier
description: Arcs, reloads, mines and asteroid fields. Every hull fights in its own way.
order: 40
featured: true
wording: {race: Hull}

board:
  backdrop: backdrop.jpg

rules:
  ship: {size: 10, collision_damage: 5}
  turn: {limit: 60, knockout: true}
  explosion: {damage: 5}

weapons:
  lance:
    name: Lance
    description: A thin, sure beam for a ship that is closing in.
    kind: beam
    damage: 30
    tick: 38
    pulses: 3
    width: 3
    range: 7
    arcs: [fore]
    reload: 1
    colours: ["#7df3ff", "#ffffff"]
  stinger:
    name: Stinger
    description: Light, quick, and good all round.
    kind: projectile
    damage: 17
    tick: 14
    speed: 5
    size: 3
    range: 5
    colours: "#ffe27a"
  flak:
    name: Flak Battery
    description: Fills a lane beside the ship.
    kind: projectile
    damage: 15
    tick: 28
    speed: 6
    size: 3
    shots: 3
    spread: 22
    range: 6
    arcs: [port, starboard]
    reload: 1
    colours: "#ffb057"
  slug:
    name: Ram Slug
    description: Knocks its target back, and into whatever is there.
    kind: projectile
    damage: 26
    tick: 14
    speed: 5
    size: 3
    range: 7
    arcs: [fore, aft]
    reload: 1
    push: 2
    colours: "#d5dcee"
  rail:
    name: Railgun
    description: Crosses the whole field, and takes its time to charge.
    kind: projectile
    damage: 40
    tick: 26
    speed: 11
    size: 3
    arcs: [fore, aft]
    reload: 2
    colours: "#b9a0ff"
  arc:
    name: Arc Coil
    description: Hard to miss with, if you can get that close.
    kind: beam
    damage: 20
    tick: 46
    pulses: 4
    width: 6
    range: 5
    colours: ["#8dffc4", "#e2fff0"]
  mine:
    name: Burr Mine
    description: For whoever follows you.
    kind: mine
    damage: 30
    size: 22
    ammunition: 4
    colours: "#ff6b8a"
  tether:
    name: Tether
    description: Hauls its target in.
    kind: beam
    damage: 18
    tick: 36
    pulses: 2
    width: 4
    range: 7
    reload: 1
    push: -2
    colours: "#ffd0f2"
  scatter:
    name: Scattergun
    description: Ruinous at two hexes, and a drizzle at five.
    kind: projectile
    damage: 12
    tick: 30
    speed: 6
    size: 3
    shots: 5
    spread: 44
    range: 6
    arcs: [fore]
    reload: 1
    colours: "#ff8f66"
  mortar:
    name: Plasma Mortar
    description: Its burst reaches round the rock that it strikes.
    kind: projectile
    damage: 32
    tick: 10
    speed: 4
    size: 7
    range: 9
    reload: 2
    blast: 1
    colours: "#9dff6b"

  # No hull carries the rest. Puzzles hand them out.
  awl:
    name: Awl
    description: One thin flash, through every hull in its way.
    kind: beam
    damage: 15
    tick: 45
    width: 2
    pierces: true
    colours: "#ffffff"
  forked-bolt:
    name: Forked Bolt
    description: It cannot tell friend from foe.
    kind: beam
    damage: 15
    tick: 45
    width: 2
    range: 5
    ammunition: 1
    colours: "#b9d4ff"
    effects: [{damage: 15, to: all, around: other, chain: 3, within: 2}]
  howitzer:
    name: Howitzer
    description: Goes over rocks, and comes down as the turn ends.
    kind: projectile
    damage: 0
    tick: 60
    speed: 3
    colours: "#ffb057"
    effects: [{damage: 10, aimed: true, within: 1}, {push: 1, aimed: true, within: 1}]
  jolt:
    name: Jolt
    description: Trips every fuse on board.
    kind: beam
    damage: 5
    tick: 45
    range: 5
    arcs: [fore]
    ammunition: 1
    colours: "#ffe27a"
    effects: [{give: stalled, turns: 1}]
  siren:
    name: Siren
    description: Tells a gunner that its friends are the enemy.
    kind: beam
    damage: 0
    tick: 45
    range: 5
    arcs: [fore]
    ammunition: 1
    colours: "#ffd0f2"
    effects: [{give: beguiled, turns: 1}]
  repulsor:
    name: Repulsor
    description: Everybody out.
    kind: device
    effects: [{push: 2, to: all, within: 2}]
  aegis:
    name: Aegis
    description: Room under it for whoever stands close.
    kind: device
    ammunition: 1
    effects: [{give: sheltered, stacks: 8}, {give: sheltered, stacks: 8, to: allies, within: 1}]
  mirage:
    name: Mirage
    description: Your double appears just ahead of you, and is solid enough.
    kind: device
    ammunition: 1
    effects: [{spawn: same, pilot: none}]

# These statuses are for puzzles too.
abilities:
  ablaze:
    name: Ablaze
    picture: rewards/wildfire.png
    when: always
    triggers: [{after: turn, effects: [{damage: 10}, {give: ablaze, to: all, within: 1}]}]
  stalled: {name: Stalled, when: always, disarms: true, engine: -5}
  beguiled: {name: Beguiled, when: always, compels: betray}
  sheltered: {name: Sheltered, when: always, absorbs: 5, stacks: 8}
  limping: {name: Limping, when: always, engine: -2}

terrain:
  asteroid: {name: Asteroid, symbol: "#", blocks: [ships, shots], picture: terrain/asteroid.png}
  ice: {name: Ice, symbol: "*", blocks: [ships, shots], strength: 25, picture: terrain/ice.png}
  nebula: {name: Nebula, symbol: "~", hides: true, picture: terrain/nebula.png}
  well: {name: Gravity well, symbol: "@", pull: 1, damage: 15, picture: terrain/well.png}
  storm: {name: Ion storm, symbol: "^", damage: 10, picture: terrain/storm.png}
  dock: {name: Repair dock, symbol: "+", repair: 6, picture: terrain/dock.png}

draw_quote: The claim stays open. Somebody else will come for it.

sentry:
  name: Claim Gun
  picture: ships/sentry.png
  shields: 80
  weapons: [stinger]
  ships: [Marker One, Marker Two, Marker Three]

races:
  harrier:
    name: Harrier
    description: Fast and light. Dive in with the lance, and sting on the way out.
    picture: ships/harrier.png
    victory_picture: victory/harrier.jpg
    shields: 77
    engine: 5
    weapons: [lance, stinger]
    faction: The Outriders
    victory_quote: You were looking the wrong way. Twice.
    captains: [Ione Vask, Teo Marrow, Bree Calloway, Oskar Lind]
    ships: [Quick Word, Gnat, Short Notice, Tailwind]
  bulwark:
    name: Bulwark
    description: Slow and heavy. Cross their bow and give them the flak.
    picture: ships/bulwark.png
    victory_picture: victory/bulwark.jpg
    shields: 94
    engine: 3
    size: 11
    weapons: [flak, slug]
    faction: The Claim Wardens
    victory_quote: We were here first, and we are here still.
    captains: [Hedda Roake, Amos Tull, Ngozi Bell, Piet Ostrander]
    ships: [Long Patience, Gatepost, Due Process, Old Iron]
  longbow:
    name: Longbow
    description: Keeps its distance, and makes one shot count.
    picture: ships/longbow.png
    victory_picture: victory/longbow.jpg
    shields: 103
    engine: 3
    weapons: [rail, stinger, mine]
    faction: The Surveyors
    victory_quote: Measured twice. Fired once.
    captains: [Saskia Thorn, Ravi Quill, Maren Holt, Juno Park]
    ships: [Plumb Line, Far Sight, Theodolite, True North]
  weaver:
    name: Weaver
    description: Seeds the field with mines, and burns what comes close.
    picture: ships/weaver.png
    victory_picture: victory/weaver.jpg
    shields: 117
    engine: 5
    weapons: [arc, lance, mine]
    faction: The Salvage Guild
    victory_quote: Mind where you step. Too late.
    captains: [Odile Fenn, Casimir Webb, Yara Sool, Dov Ankers]
    ships: [Loose Thread, Finders Keepers, Cobweb, Small Print]
  grappler:
    name: Grappler
    description: Hauls its prey in, and then it cannot miss.
    picture: ships/grappler.png
    victory_picture: victory/grappler.jpg
    shields: 85
    engine: 5
    weapons: [scatter, tether]
    faction: The Tug Union
    victory_quote: Come here a minute.
    captains: [Bruna Kessel, Mack Odum, Ilse Varga, Tam Okafor]
    ships: [Firm Handshake, Towline, Close Quarters, Bear Hug]
  kiln:
    name: Kiln
    description: A mining barge. Cover is no safe place while it is about.
    picture: ships/kiln.png
    victory_picture: victory/kiln.jpg
    shields: 78
    engine: 3
    size: 11
    weapons: [mortar, arc, slug]
    faction: The Smelters
    victory_quote: It all melts in the end.
    captains: [Greta Slagg, Emeka Stone, Lucan Frith, Wen Ashby]
    ships: [Slow Burn, Crucible, Night Shift, Pig Iron]
