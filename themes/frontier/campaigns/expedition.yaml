# Tuned with `sim spacewar --theme frontier --campaign expedition`; see docs/performance.md.
kind: campaign
version: 1
name: The Expedition
description: >-
  The Combine has foreclosed on the whole frontier. Cross it in one ship, take what you can use,
  and stop their flagship. Damage lasts, and one loss ends the run.
order: 10
one_life: true
medal_repair: 10

starts:
  - {race: harrier}
  - {race: bulwark}
  - {race: grappler, after: 3}
  - {race: longbow, after: 10}
  - {race: weaver, after: 18}
  - {race: kiln, after: 28}

difficulty: venture
difficulties:
  outing:
    name: Outing
    description: Frail, careless enemies, and plenty of repairs.
    toughness: 0.9
    skill: -1
    shields: 150
    repair: 45
  venture:
    name: Venture
    description: The expedition as it is meant.
    toughness: 1.15
    shields: 115
    repair: 25
  ordeal:
    name: Ordeal
    description: Sharper, tougher enemies, and few repairs.
    toughness: 1.4
    skill: 1
    shields: 100
    repair: 20

stages:
  - missions: [toll-collector, claim-jumpers, listening-post, stray, first-notice, water-run]
    width: 2
    story:
      - The notice came at breakfast. Every rock, dock and dent of the frontier now belongs to the Combine.
      - Their flagship carries the only copy of the deeds. It lies twelve jumps away.
  - {missions: [water-run, last-beacon, cordon, listening-post, claim-jumpers, stray, first-notice, bounty], width: 3}
  - {missions: [bounty, dust-up, water-run, cordon, last-beacon, minefield], stops: [trader, wreck], width: 3}
  - {missions: [pit-fight, last-beacon, hornets, repossession, dust-up, minefield, rivals, cordon], width: 3, toughness: 1.1}
  - {stops: [dock, trader, wreck], width: 2}
  - missions: [refinery, moving-day, crossfire, rivals, bounty, pit-fight, hornets, minefield]
    width: 3
    toughness: 1.15
    story:
      - Halfway. The Combine has noticed you, and has put your name on a form.
  - {missions: [gauntlet, squatters, outgunned, hornets, dust-up, repossession, refinery], width: 3, toughness: 1.25}
  - {missions: [pit-fight, repossession, rivals, crossfire, moving-day], stops: [dock, wreck, trader], width: 3, toughness: 1.35}
  - {missions: [refinery, moving-day, gauntlet, squatters, bailiffs, outgunned], width: 3, toughness: 1.35}
  - {missions: [bailiffs, outgunned, crossfire, dust-up, squatters], width: 2, toughness: 1.45}
  - {stops: [dock, trader], width: 2}
  - missions: [foreclosure, holding-company, partners]
    story:
      - There it is, with all its lamps lit. Nobody aboard is expecting to lose.

ending:
  - The deeds burn very well. By evening every beacon on the frontier is sending your name.
  - Somebody will print new ones, of course. But not this year.

weapons:
  torch:
    name: Cutting Torch
    description: Hardly any reach, and nothing left of what is in it.
    kind: beam
    damage: 48
    tick: 60
    pulses: 6
    width: 8
    range: 3
    reload: 1
    colours: ["#ffb057", "#ffffff"]
  nova:
    name: Nova Ring
    description: Fires every way at once. Mind your wingmen.
    kind: projectile
    damage: 24
    tick: 40
    speed: 5
    size: 6
    shots: 12
    spread: 330
    range: 4
    reload: 2
    colours: "#7df3ff"
  needle:
    name: Needle
    description: Fires before anyone has had time to move.
    kind: beam
    damage: 16
    tick: 14
    width: 2
    reload: 2
    colours: "#ffffff"
  doom:
    name: Last Word
    description: There is only one aboard.
    kind: projectile
    damage: 60
    tick: 10
    speed: 4
    size: 8
    ammunition: 1
    blast: 1
    colours: "#ff5d6c"
  chaser:
    name: Stern Chaser
    description: For those who would rather be leaving.
    kind: projectile
    damage: 22
    tick: 20
    speed: 8
    size: 4
    shots: 3
    spread: 20
    arcs: [aft]
    reload: 1
    colours: "#b6f05a"
  pellet: {name: Pellet Gun, kind: projectile, damage: 10, tick: 16, speed: 5, range: 5, colours: "#ffe27a"}
  writ:
    name: Writ
    kind: beam
    damage: 44
    tick: 45
    pulses: 4
    width: 9
    arcs: [fore]
    colours: ["#ff5d6c", "#ffffff"]
  broadside:
    name: Broadside
    kind: projectile
    damage: 20
    tick: 24
    speed: 5
    size: 4
    shots: 5
    spread: 50
    range: 8
    colours: "#ffb057"

abilities:
  brace: {name: Brace, description: Spend a reload turn behind the plating., damage_taken: 0.1}
  crew: {name: Damage Crew, description: Keep out of trouble and let them work., regeneration: 14}
  veil: {name: Veil, description: Vanish between shots., cloak: true}
  blink: {name: Blink Drive, description: Be somewhere else., jump: true}
  thrusters: {name: Thrusters, description: Stop dead or bolt., when: always, speed_change: 4}
  overcharge:
    name: Overcharge
    description: Everything to the guns.
    when: attacking
    damage_dealt: 1.5
    damage_taken: 1.25
  venting: {name: Open Vents, description: It must cool down between salvoes., damage_taken: 2}

races:
  corsair:
    name: Corsair
    description: Quick to turn and hard to hit, with thin plating.
    picture: ../ships/corsair.png
    shields: 80
    engine: 6
    speed_change: 3
    size: 8
    weapons: [lance, chaser]
  citadel:
    name: Citadel
    description: A slow wall with guns all round it.
    picture: ../ships/citadel.png
    shields: 130
    engine: 2
    size: 12
    weapons: [flak, nova, stinger]
  wraith:
    name: Wraith
    description: Unseen until it fires, and then very close.
    picture: ../ships/wraith.png
    shields: 90
    engine: 4
    weapons: [torch, rail]
    abilities: [veil]
  skiff:
    name: Skiff
    picture: ../ships/skiff.png
    shields: 30
    size: 10
    weapons: [pellet]
    ships: [Small Change, Tiddler, Afterthought]
  gunboat:
    name: Gunboat
    description: Small, eager and easily lost.
    picture: ../ships/skiff.png
    shields: 45
    size: 8
    weapons: [stinger]
    ships: [Loose Rivet, Minnow]
  tug:
    name: Tug
    description: Hauls enemies into your line of fire.
    picture: ../ships/grappler.png
    shields: 45
    engine: 4
    weapons: [tether]
    ships: [Second Opinion, Helping Hand]
  sapper:
    name: Sapper
    description: Lays mines, and shoves things onto them.
    picture: ../ships/weaver.png
    shields: 40
    engine: 4
    weapons: [slug, mine]
    ships: [Trip Hazard, Nasty Surprise]
  freighter:
    name: Freighter
    picture: ../ships/freighter.png
    shields: 120
    engine: 2
    weapons: []
  station:
    name: Station
    picture: ../ships/station.png
    engine: 0
    size: 14
    weapons: [flak, mortar, needle]
  dreadnought:
    name: Dreadnought
    picture: ../ships/dreadnought.png
    engine: 2
    size: 16
    weapons: [broadside, writ]
    abilities: [venting]
  carrier:
    name: Carrier
    picture: ../ships/carrier.png
    engine: 2
    size: 16
    weapons: [nova, mortar]
    abilities: [blink]

rewards:
  torch: {weapon: torch}
  nova: {weapon: nova}
  needle: {weapon: needle}
  doom: {weapon: doom}
  chaser: {weapon: chaser}
  rail: {weapon: rail}
  brace: {ability: brace}
  crew: {ability: crew}
  veil: {ability: veil}
  blink: {ability: blink}
  thrusters: {ability: thrusters}
  overcharge: {ability: overcharge}
  corsair: {hull: corsair}
  citadel: {hull: citadel}
  wraith: {hull: wraith}
  gunboat: {wingman: gunboat}
  tug: {wingman: tug}
  sapper: {wingman: sapper}
  overhaul: {name: Overhaul, description: A week in dock., repair: 90}
  patch: {name: Patch, description: Tape and good intentions., repair: 40}
  plating: {name: Extra Plating, description: Bolted on over the dents., shields: 30}
  tuning: {name: Engine Tuning, description: They also hammer out the worst dents., engine: 1, repair: 25}

stops:
  dock: {name: Free Dock, description: Nobody here has read the notice., offers: [overhaul, plating, tuning]}
  trader: {name: Trader, description: One thing on the house for a friend of the frontier., offers: [patch], prizes: 2}
  wreck: {name: Hot Wreck, description: Good salvage lies next to a leaking reactor., prizes: 3, toll: 15}

missions:
  toll-collector:
    name: Toll Collector
    brief: One ship, and it wants paying.
    map: first-claim
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [4, 3]}
      - {race: random, side: 2, pilot: easy, shields: 55, at: [10, 10]}
    medals: [{within: 7}]
  claim-jumpers:
    name: Claim Jumpers
    brief: Two skiffs are helping themselves.
    map: the-eye
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [10, 3]}
      - {race: skiff, side: 2, pilot: easy, shields: 20, at: [3, 8], cycle: [pellet, none]}
      - {race: skiff, side: 2, pilot: easy, shields: 20, at: [6, 11], cycle: [none, pellet]}
    medals: [{within: 8}]
  listening-post:
    name: Listening Post
    brief: Destroy the station before it calls for help. It fires every other turn.
    map: dry-dock
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [12, 3]}
      - {id: post, name: Big Ear, race: station, side: 2, speed: 0, pilot: normal, shields: 90, at: [3, 9], cycle: [none, mortar]}
      - {race: harrier, side: 2, pilot: normal, shields: 40, at: [1, 2], arrives: 5}
    win: [{destroyed: post}]
    medals: [{within: 6}]
  water-run:
    name: Water Run
    brief: See the tanker through the belt.
    map: the-belt
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 6]}
      - {id: tanker, name: Tall Drink, race: freighter, side: 1, pilot: none, shields: 230, at: [1, 3],
         route: [[3, 3], [5, 4], [7, 4], [9, 5], [11, 6], [13, 7]]}
      - {id: raider, race: grappler, side: 2, pilot: easy, shields: 35, at: [11, 11]}
      - {race: skiff, side: 2, pilot: easy, shields: 20, at: [13, 1], arrives: 3}
    win: [{ship: tanker, reaches: [13, 7]}, {defeated: 2}]
    lose: [{destroyed: tanker}]
    medals: [{destroyed: raider}]
  last-beacon:
    name: Last Beacon
    brief: Keep the ring to yourself while the beacon sends.
    map: dry-dock
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [7, 3]}
      - {id: jammer, race: bulwark, side: 2, pilot: easy, shields: 45, at: [2, 11]}
      - {race: skiff, side: 2, pilot: normal, shields: 20, at: [13, 12], arrives: 3}
    win: [{side: 1, holds: [7, 7], for: 4}, {defeated: 2}]
    lose: [{side: 2, holds: [7, 7], for: 6}]
    medals: [{destroyed: jammer}]
  cordon:
    name: Cordon
    brief: Break through to the far gate, which takes five turns to open.
    map: long-night
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 1], speed: 0}
      - {id: picket, race: bulwark, side: 2, pilot: normal, shields: 45, at: [7, 12]}
      - {race: longbow, side: 2, pilot: easy, shields: 35, at: [3, 17]}
    win: [{ship: you, reaches: [12, 18]}, {turns: 5}]
    win_all: true
    medals: [{destroyed: picket}, {unhurt: you}]
  bounty:
    name: Bounty
    brief: The paymaster is somewhere in the fog. Only that ship matters.
    map: shroud
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {id: mark, name: Petty Cash, race: longbow, side: 2, pilot: normal, shields: 70, at: [9, 11]}
      - {id: guard, race: skiff, side: 2, pilot: easy, shields: 20, at: [6, 10]}
    win: [{destroyed: mark}]
    medals: [{destroyed: guard}]
  dust-up:
    name: Dust-Up
    brief: Nobody has charted this place, and the Combine is in it.
    map: random
    ships:
      - {id: you, race: harrier, side: 1, pilot: player}
      - {race: random, side: 2, pilot: normal, shields: 40}
      - {race: random, side: 2, pilot: easy, shields: 30}
    medals: [{within: 10}]
  pit-fight:
    name: Pit Fight
    brief: A champion, a small ring, and a storm all round it. Pushing is allowed.
    map: the-pit
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 3]}
      - {race: random, side: 2, pilot: normal, shields: 80, at: [7, 7]}
    medals: [{within: 6}]
  hornets:
    name: Hornets
    brief: Your drive needs seven turns to charge, and they keep coming.
    map: warren
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [7, 7]}
      - {id: first, race: skiff, side: 2, pilot: normal, shields: 15, at: [2, 2]}
      - {id: second, race: skiff, side: 2, pilot: normal, shields: 15, at: [12, 11]}
      - {race: harrier, side: 2, pilot: easy, shields: 30, at: [2, 11], arrives: 3}
      - {race: skiff, side: 2, pilot: normal, shields: 15, at: [12, 2], arrives: 4}
    win: [{turns: 7}, {defeated: 2}]
    medals: [{destroyed: first}, {destroyed: second}]
  repossession:
    name: Repossession
    brief: They are driving off with the winter stores. Stop the freighter before it reaches the flag.
    map: twin-wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [11, 8]}
      - {id: loot, name: Lot Nine, race: freighter, side: 2, pilot: none, shields: 90, at: [12, 1],
         route: [[7, 2], [2, 3], [2, 11], [8, 12], [12, 12]]}
      - {id: guard, race: weaver, side: 2, pilot: normal, shields: 45, at: [5, 6]}
    win: [{destroyed: loot}]
    lose: [{ship: loot, reaches: [12, 12]}]
    medals: [{destroyed: guard}]
  refinery:
    name: The Refinery
    brief: The station sits behind ice. It fires flak, then a mortar, and then it rests.
    map: glasshouse
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [6, 1]}
      - {id: works, name: Number Four Works, race: station, side: 2, speed: 0, pilot: normal, shields: 110, at: [7, 10],
         cycle: [flak, mortar, none]}
      - {id: guard, race: kiln, side: 2, pilot: easy, shields: 35, at: [2, 9]}
    win: [{destroyed: works}]
    medals: [{destroyed: guard}]
  moving-day:
    name: Moving Day
    brief: Forty families and a piano. Get them across the storm front.
    map: storm-front
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [10, 2]}
      - {id: ark, name: Fresh Start, race: freighter, side: 1, pilot: none, shields: 240, at: [13, 1],
         route: [[9, 5], [7, 7], [5, 9], [1, 13]]}
      - {id: raider, race: harrier, side: 2, pilot: easy, shields: 35, at: [2, 6]}
      - {id: sniper, race: longbow, side: 2, pilot: easy, shields: 30, at: [12, 12], arrives: 3}
    win: [{ship: ark, reaches: [1, 13]}, {defeated: 2}]
    lose: [{destroyed: ark}]
    medals: [{destroyed: raider}, {destroyed: sniper}]
  crossfire:
    name: Crossfire
    brief: A long gun on either side. Put one between you and the other.
    map: twin-wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [7, 7]}
      - {race: longbow, side: 2, pilot: normal, shields: 35, at: [2, 2]}
      - {race: longbow, side: 2, pilot: easy, shields: 35, at: [12, 11]}
    medals: [{within: 9}]
  rivals:
    name: Rival Creditors
    brief: Two of them are fighting over who gets you. Let them.
    map: first-claim
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [12, 2]}
      - {race: kiln, side: 2, pilot: normal, shields: 65, at: [2, 3]}
      - {race: grappler, side: 3, pilot: normal, shields: 65, at: [6, 8]}
    medals: [{within: 9}]
  gauntlet:
    name: The Gauntlet
    brief: The gate opens in five turns. It lies through the rocks, past two guns.
    map: warren
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [1, 1], speed: 0}
      - {id: gun, name: Turnstile, race: station, side: 2, speed: 0, pilot: normal, shields: 40, at: [7, 7], cycle: [needle, none, flak]}
      - {name: Doorman, race: station, side: 2, speed: 0, pilot: easy, shields: 40, at: [11, 12], cycle: [none, mortar]}
      - {race: harrier, side: 2, pilot: normal, shields: 30, at: [1, 3], arrives: 3}
    win: [{ship: you, reaches: [13, 13]}, {turns: 5}]
    win_all: true
    medals: [{destroyed: gun}, {within: 7}]
  squatters:
    name: Squatters
    brief: Whoever holds the yard first owns it.
    map: glasshouse
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [6, 2]}
      - {id: chief, race: grappler, side: 2, pilot: normal, shields: 45, at: [8, 10]}
      - {race: bulwark, side: 2, pilot: easy, shields: 35, at: [12, 9], arrives: 3}
    win: [{side: 1, holds: [7, 6], for: 4}, {defeated: 2}]
    lose: [{side: 2, holds: [7, 6], for: 6}]
    medals: [{destroyed: chief}]
  outgunned:
    name: Outgunned
    brief: Their citadel is too much for anyone. Stay alive for seven turns.
    map: the-eye
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [4, 3]}
      - {name: Final Demand, race: citadel, side: 2, pilot: normal, shields: 200, at: [10, 9], cycle: [flak, stinger, nova]}
      - {id: hound, race: corsair, side: 2, pilot: easy, shields: 25, at: [2, 11], arrives: 2}
    win: [{turns: 7}]
    medals: [{destroyed: hound}, {unhurt: you}]
  bailiffs:
    name: The Bailiffs
    brief: One you can see, and one you cannot.
    map: first-claim
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 3]}
      - {name: Soft Knock, race: wraith, side: 2, pilot: easy, shields: 30, at: [11, 6]}
      - {name: Hard Knock, race: corsair, side: 2, pilot: normal, shields: 35, at: [8, 11]}
    medals: [{within: 10}]
  stray:
    name: Stray Patrol
    brief: A Combine ship is lost out here, and would like to take it out on someone.
    map: random
    ships:
      - {id: you, race: harrier, side: 1, pilot: player}
      - {race: random, side: 2, pilot: easy, shields: 60}
    medals: [{unhurt: you}]
  first-notice:
    name: First Notice
    brief: The server of writs keeps strict time. Learn its rhythm, and strike while it rests.
    map: the-pit
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 3]}
      - {race: kiln, side: 2, pilot: normal, shields: 70, at: [7, 7], cycle: [mortar, none, arc, none]}
    medals: [{within: 6}]
  minefield:
    name: Minefield
    brief: Two sappers are fencing off the lane. The longer they work, the less room you have.
    map: shroud
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [9, 2]}
      - {race: sapper, side: 2, pilot: normal, shields: 35, at: [5, 8], cycle: [mine, slug]}
      - {race: sapper, side: 2, pilot: easy, shields: 35, at: [9, 8], cycle: [slug, mine]}
    medals: [{within: 8}]
  partners:
    name: The Partners
    brief: The senior partner fires rings and flak. The silent one comes in unseen, cuts, and is gone again.
    map: twin-wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [12, 2]}
      - {id: senior, name: Senior Partner, race: citadel, side: 2, pilot: hard, shields: 130, at: [4, 8],
         cycle: [nova, flak, none]}
      - {id: silent, name: Silent Partner, race: wraith, side: 2, pilot: normal, shields: 70, at: [2, 11],
         cycle: [none, none, torch]}
    medals: [{within: 12}]
  foreclosure:
    name: The Foreclosure
    brief: It fires a broadside, then a beam straight ahead, and then it opens its vents and takes double damage.
    map: storm-front
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [12, 2]}
      - {id: boss, name: Foreclosure, race: dreadnought, side: 2, pilot: hard, shields: 330, at: [3, 7],
         cycle: [broadside, writ, none]}
      - {id: escort, race: corsair, side: 2, pilot: normal, shields: 35, at: [1, 1]}
    win: [{destroyed: boss}]
    medals: [{within: 12}]
    events:
      - {ship: boss, below: 150, say: This will go on your record. Escort!, arrives: escort}
  holding-company:
    name: The Holding Company
    brief: It fires a ring, then a mortar, and then it jumps. Skiffs launch as it breaks up.
    map: the-eye
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [12, 4]}
      - {id: boss, name: Holding Company, race: carrier, side: 2, pilot: normal, shields: 190, at: [3, 8],
         cycle: [nova, mortar, none]}
      - {id: one, race: skiff, side: 2, pilot: normal, shields: 15, at: [1, 1]}
      - {id: two, race: skiff, side: 2, pilot: normal, shields: 15, at: [13, 13]}
      - {id: three, race: skiff, side: 2, pilot: normal, shields: 15, at: [1, 13]}
    win: [{destroyed: boss}]
    medals: [{within: 12}]
    events:
      - {ship: boss, below: 130, say: Launch a subsidiary., arrives: one}
      - {ship: boss, below: 60, say: Launch all of them!, arrives: [two, three]}
