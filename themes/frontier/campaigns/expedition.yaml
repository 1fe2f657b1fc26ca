# Tuned with `python -m scripts.benchmarks.spacewar_runs`; see docs/performance.md.
# The parts, in order: the run, the rewards, what they give, the enemy, the stops and the fights.
kind: campaign
version: 1
name: The Expedition
description: >-
  The Combine has foreclosed on the whole frontier. Cross it in one ship, take what you can use,
  and stop their flagship. Damage lasts, and one loss ends the run.
order: 10
one_life: true
slots: 4
pay: {win: {scrap: 10}, medal: {scrap: 10}, elite: {scrap: 15}, no_prize: {scrap: 20}}

variables:
  scrap: {name: Scrap, start: 20}
  goodwill: {name: Goodwill}
  # These remember what the player has done.
  clerk_aboard: {start: 0}
  debt: {start: 0}
  seeds: {start: 0}
  parcel: {start: 0}
  ledger: {start: 0}
  contract: {start: 0}
  sabotage: {start: 0}

speakers:
  ora: {name: "Ora, your mechanic", picture: ../speakers/ora.png}
  pim: {name: "Pim, a former clerk", picture: ../speakers/pim.png}
  bailiff: {name: The Bailiff, picture: ../speakers/bailiff.png}
  trustee: {name: The Trustee, picture: ../speakers/trustee.png}
  landlord: {name: The Landlord, picture: ../speakers/landlord.png}
  actuary: {name: The Actuary, picture: ../speakers/actuary.png}
  chair: {name: The Chair, picture: ../speakers/chair.png}

starts:
  - {race: harrier, rewards: [slipstream]}
  - {race: bulwark, rewards: [prow]}
  - {race: kiln, rewards: [hot-shot], after: 3}
  - {race: longbow, rewards: [steady-hand, needle], after: 8}
  - {race: weaver, rewards: [drone-bay, swarm-link], after: 14}
  - {race: grappler, rewards: [static], after: 20}

difficulty: venture
difficulties:
  outing:
    name: Outing
    description: Frail, careless enemies, and plenty of repairs.
    toughness: 0.8
    skill: -1
    shields: 130
    repair: 30
  venture:
    name: Venture
    description: The expedition as it is meant.
    shields: 88
    repair: 16
  ordeal:
    name: Ordeal
    description: Sharper, tougher enemies, and few repairs.
    after: venture
    toughness: 1.15
    skill: 1
    shields: 65
    repair: 10
  ruin:
    name: Ruin
    description: Tougher still, and nothing mends by itself.
    after: ordeal
    toughness: 1.35
    skill: 2
    shields: 55

# Waiting out a fight costs more with every turn.
events:
  - turns: 6
    say: They have our range. Three more turns, and the long guns open up.
    speaker: ora
    if: {not: {has: long-fight}}
  - turns: 8
    effects: {give: ranging}
    if: {not: {has: long-fight}}
  - {turns: 14, effects: {give: ranging}}

# Each act has more fights and stops than its columns hold, so none comes twice.
stages:
  - stops: [fire-sale, wanted-poster, prototype, stowaways, bad-batch, hungry-reactor, insurance]
    story:
      - The notice came at breakfast. The whole frontier now belongs to the Combine, and the only deeds are aboard its flagship.
      - {say: "Their pilots must file every manoeuvre in advance, and I have tapped the filing channel.", speaker: ora}
      - {say: "Be good to people on the way. With three goodwill, they will come when we need them.", speaker: ora}
  - missions: &first-fights [toll-collector, claim-jumpers, listening-post, water-run, first-notice, short-fuse, gleaners, school-bus, getaway]
    width: 2
  - stops: &first-stops [drifter, lender, hot-wreck, seed-bank, courier, scrapyard, shrine]
    width: 3
    toughness: 1.05
    shuffled: true
  - {missions: *first-fights, elites: [foreman, pit-fight], width: 3, toughness: 1.1, shuffled: true}
  - {stops: [dock, market], width: 2}
  - {elites: [the-bailiff, the-landlord]}
  - stops: &second-stops [picket-line, archive, recruiter, fever-ship, race-meeting, gunsmith, toll-gate]
    width: 3
    toughness: 1.2
    shuffled: true
    story:
      - The Combine has noticed you, and has put your name on a form.
  - missions: &second-fights [last-beacon, crossfire, repossession, hornets, bounty, rivals, minefield, eviction, demolition]
    elites: [the-auditor, partners]
    width: 3
    toughness: 1.25
    shuffled: true
  - {missions: *second-fights, stops: *second-stops, width: 3, toughness: 1.3, shuffled: true}
  - {stops: [dock, market], width: 2, toughness: 1.35, shuffled: true}
  - {elites: [holding-company, the-actuary]}
  - missions: &last-fights [refinery, moving-day, gauntlet, squatters, bailiffs, outgunned, cordon, shredder]
    elites: [board-meeting, liquidator]
    width: 3
    toughness: 1.55
    shuffled: true
    story:
      - Two flagships down. Ahead, the Combine's lamps outnumber the stars.
  - stops: [collectors, harvest, addressee, the-offer, militia, back-door]
    width: 3
    toughness: 1.6
    shuffled: true
  - {missions: *last-fights, width: 2, toughness: 1.7, shuffled: true}
  - {stops: [last-port]}
  - elites: [foreclosure, the-takeover, the-vault]
    story:
      - There it is, with all its lamps lit. Nobody aboard is expecting to lose.
      - {say: "You have been very expensive. I have come to write you off in person.", speaker: chair}

endings:
  - if: {variable: contract}
    story:
      - Under clause nine, the Chair's seat passes to the last partner standing. That is you.
      - {say: "You are going to burn the deeds, aren't you? Captain? Why are you sitting down?", speaker: ora}
  - if: {variable: ledger}
    story:
      - {say: "Every deed is a forgery, and the ledger says who paid for the ink.", speaker: pim}
      - You read it out on every channel. It takes four days, and by the fifth there is no Combine.
  - if: {variable: goodwill, at_least: 3}
    story:
      - Everyone you ever helped turns up to tow the wreck home, and nobody can agree who owns it.
      - {say: "So we all do. I have never been a shareholder before.", speaker: ora}
ending:
  - The deeds burn very well. By evening every beacon on the frontier is sending your name.
  - Somebody will print new ones, of course. But not this year.

families:
  speed: {name: Speed, description: "The farther you fly, the harder you hit.", colour: "#5fe6ff", picture: ../rewards/slipstream.png}
  ram: {name: Ram, description: Shove them into rocks and into each other., colour: "#f4d35e", picture: ../rewards/prow.png}
  fire: {name: Fire, description: Set them alight and feed the flames., colour: "#ff7a45", picture: ../rewards/hot-shot.png}
  aim: {name: Marksman, description: Keep your distance and make one shot count., colour: "#b9a0ff", picture: ../rewards/steady-hand.png}
  swarm: {name: Swarm, description: Let many small friends do the work., colour: "#8dffc4", picture: ../rewards/drone-bay.png}
  storm: {name: Storm, description: Get among them and let the lightning leap., colour: "#ff8fd8", picture: ../rewards/static.png}

rewards:
  # Speed
  slipstream:
    {ability: slipstream, family: speed, cost: {scrap: 45}, picture: ../rewards/slipstream.png,
     description: "The farther you fly this turn, the more your hits do."}
  chaser:
    {weapon: chaser, family: speed, cost: {scrap: 50}, picture: ../rewards/chaser.png,
     description: Fires backward as you flee.}
  strafer: {weapon: strafer, family: speed, cost: {scrap: 50}, picture: ../rewards/strafer.png}
  jouster:
    {weapon: jouster, family: speed, cost: {scrap: 50}, picture: ../rewards/jouster.png,
     description: A short beam that grows with your own speed.}
  switchback:
    {weapon: switchback, family: speed, rare: true, picture: ../rewards/switchback.png,
     description: "Trade places with what you hit, and charge your next shot."}
  thrusters:
    {ability: thrusters, family: speed, cost: {scrap: 45}, picture: ../rewards/thrusters.png,
     description: Stop dead or bolt.}
  blur:
    {ability: blur, family: speed, cost: {scrap: 45}, picture: ../rewards/blur.png,
     description: A fast ship is hard to hurt.}
  blind-spot:
    {ability: blind-spot, family: speed, cost: {scrap: 45}, picture: ../rewards/blind-spot.png,
     description: Hit them from behind.}
  hit-and-run:
    {ability: hit-and-run, family: speed, cost: {scrap: 45}, picture: ../rewards/hit-and-run.png,
     description: A kill reloads everything and shields you.}
  wake:
    {ability: wake, family: speed, cost: {scrap: 45}, picture: ../rewards/wake.png,
     description: "End a fast move beside them, and they are scorched."}
  dynamo:
    {ability: dynamo, family: speed, cost: {scrap: 45}, picture: ../rewards/dynamo.png,
     description: Flying fast charges your next hit.}
  overdrive:
    {ability: overdrive, family: speed, rare: true, picture: ../rewards/overdrive.png,
     description: Your guns hit far harder at speed.}
  torch: {weapon: torch, family: speed, rare: true, picture: ../rewards/torch.png}
  # Ram
  prow:
    {ability: prow, family: ram, cost: {scrap: 45}, picture: ../rewards/prow.png,
     description: "Ramming hurts them, and the crash does not hurt you."}
  pile-driver: {weapon: pile-driver, family: ram, cost: {scrap: 50}, picture: ../rewards/pile-driver.png}
  shock-wave:
    {weapon: shock-wave, family: ram, cost: {scrap: 50}, picture: ../rewards/shock-wave.png,
     description: Throws back every enemy around you.}
  wrecking-ball:
    {weapon: wrecking-ball, family: ram, rare: true, picture: ../rewards/wrecking-ball.png,
     description: A slow ball that rolls through a whole row.}
  hook:
    {weapon: hook, family: ram, cost: {scrap: 50}, picture: ../rewards/hook.png,
     description: Pulls you alongside what it hits.}
  sloped-armour: {ability: sloped-armour, family: ram, cost: {scrap: 45}, picture: ../rewards/sloped-armour.png}
  spikes:
    {ability: spikes, family: ram, cost: {scrap: 45}, picture: ../rewards/spikes.png,
     description: Whoever shoots you is hurt too.}
  battering-run:
    {ability: battering-run, family: ram, cost: {scrap: 45}, picture: ../rewards/battering-run.png,
     description: "The longer your run-up, the harder you ram."}
  concussion:
    {ability: concussion, family: ram, cost: {scrap: 45}, picture: ../rewards/concussion.png,
     description: Ramming stuns them and shields you.}
  brace: {ability: brace, family: ram, cost: {scrap: 45}, picture: ../rewards/brace.png}
  heavy-rounds:
    {ability: heavy-rounds, family: ram, cost: {scrap: 45}, picture: ../rewards/heavy-rounds.png,
     description: Every hit of yours shoves its target.}
  juggernaut:
    {ability: juggernaut, family: ram, rare: true, picture: ../rewards/juggernaut.png,
     description: "You start each fight shielded, and every kill adds to it."}
  doom:
    {weapon: doom, family: ram, rare: true, picture: ../rewards/doom.png,
     description: There is only one aboard.}
  # Fire
  hot-shot:
    {ability: hot-shot, family: fire, cost: {scrap: 45}, picture: ../rewards/hot-shot.png,
     description: Everything that you hit catches fire.}
  flamer:
    {weapon: flamer, family: fire, cost: {scrap: 50}, picture: ../rewards/flamer.png,
     description: Sets a whole row alight.}
  firebomb:
    {weapon: firebomb, family: fire, cost: {scrap: 50}, picture: ../rewards/firebomb.png,
     description: Lob it over rocks at where they will end their move.}
  flashpoint:
    {weapon: flashpoint, needs_family: true, family: fire, rare: true, picture: ../rewards/flashpoint.png,
     description: Makes every fire on the field explode.}
  slag-thrower:
    {weapon: slag-thrower, family: fire, cost: {scrap: 50}, picture: ../rewards/slag-thrower.png,
     description: Leaves a pool that sets enemies alight as they cross it.}
  wildfire:
    {ability: wildfire, family: fire, cost: {scrap: 45}, picture: ../rewards/wildfire.png,
     description: A kill sets its neighbours alight.}
  bellows:
    {ability: bellows, needs_family: true, family: fire, cost: {scrap: 45}, picture: ../rewards/bellows.png,
     description: "The more they burn, the harder you hit them."}
  heat-sink:
    {ability: heat-sink, needs_family: true, family: fire, cost: {scrap: 45}, picture: ../rewards/heat-sink.png,
     description: A burning enemy nearby shields you each turn.}
  backdraft:
    {ability: backdraft, family: fire, cost: {scrap: 45}, picture: ../rewards/backdraft.png,
     description: Whoever shoots you catches fire.}
  afterburner:
    {ability: afterburner, family: fire, cost: {scrap: 45}, picture: ../rewards/afterburner.png,
     description: "End a fast move beside them, and they catch fire."}
  fuel-leak:
    {ability: fuel-leak, family: fire, cost: {scrap: 45}, picture: ../rewards/fuel-leak.png,
     description: The nearest enemies begin each fight on fire.}
  inferno:
    {ability: inferno, needs_family: true, family: fire, rare: true, picture: ../rewards/inferno.png,
     description: "Fires never go out, and grow every turn."}
  phoenix: {ability: phoenix, family: fire, rare: true, picture: ../rewards/phoenix.png}
  # Marksman
  steady-hand:
    {ability: steady-hand, family: aim, cost: {scrap: 45}, picture: ../rewards/steady-hand.png,
     description: "Move slowly, and you hit harder."}
  needle:
    {weapon: needle, family: aim, cost: {scrap: 50}, picture: ../rewards/needle.png,
     description: Fires before anyone has had time to move.}
  skewer:
    {weapon: skewer, family: aim, cost: {scrap: 50}, picture: ../rewards/skewer.png,
     description: Line them up.}
  painter:
    {weapon: painter, family: aim, cost: {scrap: 50}, picture: ../rewards/painter.png,
     description: What it touches takes much more damage for a while.}
  siege-gun:
    {weapon: siege-gun, family: aim, cost: {scrap: 50}, picture: ../rewards/siege-gun.png,
     description: "The farther the target, the harder it lands."}
  long-sight:
    {ability: long-sight, family: aim, cost: {scrap: 45}, picture: ../rewards/long-sight.png,
     description: Hits from far away do more.}
  capacitor:
    {ability: capacitor, family: aim, cost: {scrap: 45}, picture: ../rewards/capacitor.png,
     description: Hold your fire to charge your next hit.}
  finisher:
    {ability: finisher, family: aim, cost: {scrap: 45}, picture: ../rewards/finisher.png,
     description: A hit that leaves them weak does more.}
  first-strike:
    {ability: first-strike, family: aim, cost: {scrap: 45}, picture: ../rewards/first-strike.png,
     description: Your first hit in each fight is fully charged.}
  ricochet:
    {ability: ricochet, family: aim, cost: {scrap: 45}, picture: ../rewards/ricochet.png,
     description: Part of each hit bounces to the next enemy.}
  overcharge:
    {ability: overcharge, family: aim, rare: true, picture: ../rewards/overcharge.png,
     description: Everything to the guns.}
  bounty-book:
    {ability: bounty-book, family: aim, rare: true, picture: ../rewards/bounty-book.png,
     description: "Each kill pays, and charges your next hit."}
  verdict: {weapon: verdict, family: aim, rare: true, picture: ../rewards/verdict.png}
  # Swarm
  drone-bay:
    {ability: drone-bay, family: swarm, cost: {scrap: 45}, picture: ../rewards/drone-bay.png,
     description: You start each fight with help.}
  drone-rack: {weapon: drone-rack, family: swarm, cost: {scrap: 50}, picture: ../rewards/drone-rack.png}
  turret-kit: {weapon: turret-kit, family: swarm, rare: true, picture: ../rewards/turret-kit.png}
  homing-fish:
    {weapon: homing-fish, family: swarm, cost: {scrap: 50}, picture: ../rewards/homing-fish.png,
     description: It chases the nearest enemy and blows up on it.}
  smart-mine:
    {weapon: smart-mine, family: swarm, cost: {scrap: 50}, picture: ../rewards/smart-mine.png,
     description: A wide mine that only enemies set off.}
  spore-gun:
    {weapon: spore-gun, family: swarm, cost: {scrap: 50}, picture: ../rewards/spore-gun.png,
     description: A drone hatches beside what it hits.}
  salvager:
    {ability: salvager, family: swarm, cost: {scrap: 45}, picture: ../rewards/salvager.png,
     description: Each kill becomes a drone.}
  swarm-link:
    {ability: swarm-link, needs_family: true, family: swarm, cost: {scrap: 45}, picture: ../rewards/swarm-link.png,
     description: Each friend near you adds to your hits.}
  screen:
    {ability: screen, needs_family: true, family: swarm, cost: {scrap: 45}, picture: ../rewards/screen.png,
     description: "Stay beside a friend, and you take less."}
  shared-sights:
    {ability: shared-sights, needs_family: true, family: swarm, cost: {scrap: 45}, picture: ../rewards/shared-sights.png,
     description: Friends near you hit much harder.}
  hive:
    {ability: hive, family: swarm, rare: true, picture: ../rewards/hive.png,
     description: Keeps two friends around you at all times.}
  press-gang: {weapon: press-gang, family: swarm, rare: true, picture: ../rewards/press-gang.png}
  # Storm
  static:
    {ability: static, family: storm, cost: {scrap: 45}, picture: ../rewards/static.png,
     description: Your hits leap on to nearby enemies.}
  chain-arc:
    {weapon: chain-arc, family: storm, cost: {scrap: 50}, picture: ../rewards/chain-arc.png,
     description: Leaps from enemy to enemy.}
  ion-lance:
    {weapon: ion-lance, family: storm, cost: {scrap: 50}, picture: ../rewards/ion-lance.png,
     description: What it hits cannot fire next turn.}
  spoofer:
    {weapon: spoofer, family: storm, rare: true, picture: ../rewards/spoofer.png,
     description: What it hits turns on its own side for a while.}
  gravity-bomb:
    {weapon: gravity-bomb, family: storm, cost: {scrap: 50}, picture: ../rewards/gravity-bomb.png,
     description: "Drags enemies toward one hex, and into each other."}
  nova:
    {weapon: nova, family: storm, cost: {scrap: 50}, picture: ../rewards/nova.png,
     description: Fires every way at once. Mind your wingmen.}
  tesla-coil:
    {ability: tesla-coil, family: storm, cost: {scrap: 45}, picture: ../rewards/tesla-coil.png,
     description: "Zaps the nearest enemy every turn, whatever else you do."}
  sucker-punch:
    {ability: sucker-punch, family: storm, cost: {scrap: 45}, picture: ../rewards/sucker-punch.png,
     description: Hit those that hardly move.}
  tar:
    {ability: tar, family: storm, cost: {scrap: 45}, picture: ../rewards/tar.png,
     description: What you hit is slowed.}
  close-quarters:
    {ability: close-quarters, family: storm, cost: {scrap: 45}, picture: ../rewards/close-quarters.png,
     description: End your move right beside what you hit.}
  feedback:
    {ability: feedback, family: storm, cost: {scrap: 45}, picture: ../rewards/feedback.png,
     description: Whoever shoots you cannot fire next turn.}
  thunderhead:
    {ability: thunderhead, family: storm, rare: true, picture: ../rewards/thunderhead.png,
     description: "Hurts every enemy near you, every turn."}
  lamprey:
    {ability: lamprey, family: storm, rare: true, picture: ../rewards/lamprey.png,
     description: Each kill mends you a little.}
  # Upgrades
  slipstream-2:
    {ability: slipstream-2, replaces: slipstream, family: speed, cost: {scrap: 55}, picture: ../rewards/slipstream-2.png,
     description: "The farther you fly this turn, the more your hits do."}
  prow-2:
    {ability: prow-2, replaces: prow, family: ram, cost: {scrap: 55}, picture: ../rewards/prow-2.png,
     description: "Ramming hurts them, and the crash does not hurt you."}
  hot-shot-2:
    {ability: hot-shot-2, replaces: hot-shot, family: fire, cost: {scrap: 55}, picture: ../rewards/hot-shot-2.png,
     description: Everything that you hit catches fire.}
  steady-hand-2:
    {ability: steady-hand-2, replaces: steady-hand, family: aim, cost: {scrap: 55}, picture: ../rewards/steady-hand-2.png,
     description: "Move slowly, and you hit harder."}
  drone-bay-2:
    {ability: drone-bay-2, replaces: drone-bay, family: swarm, cost: {scrap: 55}, picture: ../rewards/drone-bay-2.png,
     description: You start each fight with help.}
  static-2:
    {ability: static-2, replaces: static, family: storm, cost: {scrap: 55}, picture: ../rewards/static-2.png,
     description: Your hits leap on to nearby enemies.}
  lance-2: {weapon: lance-2, replaces: lance, cost: {scrap: 55}, picture: ../rewards/lance-2.png}
  stinger-2: {weapon: stinger-2, replaces: stinger, cost: {scrap: 55}, picture: ../rewards/stinger-2.png}
  flak-2: {weapon: flak-2, replaces: flak, cost: {scrap: 55}, picture: ../rewards/flak-2.png}
  slug-2: {weapon: slug-2, replaces: slug, cost: {scrap: 55}, picture: ../rewards/slug-2.png}
  rail-2: {weapon: rail-2, replaces: rail, cost: {scrap: 55}, picture: ../rewards/rail-2.png}
  arc-2: {weapon: arc-2, replaces: arc, cost: {scrap: 55}, picture: ../rewards/arc-2.png}
  tether-2: {weapon: tether-2, replaces: tether, cost: {scrap: 55}, picture: ../rewards/tether-2.png}
  scatter-2: {weapon: scatter-2, replaces: scatter, cost: {scrap: 55}, picture: ../rewards/scatter-2.png}
  mortar-2: {weapon: mortar-2, replaces: mortar, cost: {scrap: 55}, picture: ../rewards/mortar-2.png}
  # Wingmen and refits
  gunboat: {wingman: gunboat, family: swarm, cost: {scrap: 50}}
  tug: {wingman: tug, family: storm, cost: {scrap: 45}}
  stoker: {wingman: stoker, family: fire, cost: {scrap: 50}}
  spotter: {wingman: spotter, family: aim, cost: {scrap: 45}}
  patch: {name: Patch, description: Tape and good intentions., repair: 35, cost: {scrap: 25}, picture: ../rewards/patch.png}
  plating: {name: Extra Plating, description: Bolted on over the dents., shields: 25, cost: {scrap: 40}, picture: ../rewards/plating.png}
  tuning: {name: Engine Tuning, engine: 1, cost: {scrap: 30}, picture: ../rewards/tuning.png}
  rack: {name: Roof Rack, slots: 1, cost: {scrap: 60}, picture: ../rewards/rack.png}
  crew: {ability: crew, cost: {scrap: 40}, picture: ../rewards/crew.png}
  # Supplies for one fight
  hired-guns: {name: Hired Guns, effects: {give: escorted, turns: 1}, cost: {scrap: 45}, picture: ../rewards/hired-guns.png}
  hot-loads: {name: Hot Loads, effects: {give: drilled, turns: 4}, cost: {scrap: 35}, picture: ../rewards/hot-loads.png}
  sandbags: {name: Sandbags, effects: {give: barrier, stacks: 4, turns: 12}, cost: {scrap: 25}, picture: ../rewards/sandbags.png}

weapons:
  chaser:
    name: Stern Chaser
    kind: projectile
    damage: 20
    tick: 20
    speed: 8
    size: 4
    shots: 3
    spread: 20
    arcs: [aft]
    reload: 1
    colours: "#b6f05a"
  strafer:
    name: Strafing Guns
    kind: projectile
    damage: 13
    tick: 45
    speed: 9
    size: 4
    shots: 2
    spread: 8
    range: 5
    arcs: [port, starboard]
    colours: "#7df3ff"
  jouster:
    name: Jouster
    kind: beam
    damage: 8
    tick: 70
    width: 5
    range: 3
    arcs: [fore]
    reload: 1
    colours: "#7df3ff"
    effects: [{damage: 8, per: {of: self, hexes: moved}}]
  switchback:
    name: Switchback
    kind: beam
    damage: 22
    tick: 30
    width: 4
    range: 6
    reload: 1
    colours: "#c8f8ff"
    effects: [{move: swap}, {give: charged, to: self}]
  torch:
    name: Cutting Torch
    kind: beam
    damage: 54
    tick: 60
    pulses: 3
    width: 8
    range: 3
    reload: 1
    colours: ["#ffb057", "#ffffff"]
  pile-driver: {name: Pile Driver, kind: beam, damage: 22, tick: 36, width: 6, range: 4, push: 3, colours: "#f4d35e"}
  shock-wave:
    name: Shock Wave
    kind: device
    reload: 1
    effects: [{damage: 16, to: enemies, within: 2}, {push: 2, to: enemies, within: 2}]
  wrecking-ball:
    name: Wrecking Ball
    kind: projectile
    damage: 28
    tick: 12
    speed: 4
    size: 10
    range: 7
    pierces: true
    push: 1
    reload: 2
    colours: "#d5dcee"
  hook:
    name: Boarding Hook
    explanation: "On a hit, you are pulled alongside the target, and get Barrier +1."
    kind: beam
    damage: 22
    tick: 30
    width: 4
    range: 6
    reload: 1
    colours: "#f4d35e"
    effects: [{move: beside, to: self}, {give: barrier, to: self}]
  doom:
    name: Last Word
    kind: projectile
    damage: 70
    tick: 10
    speed: 5
    size: 8
    ammunition: 1
    blast: 1
    colours: "#ff5d6c"
  flamer:
    name: Flamer
    kind: beam
    damage: 15
    tick: 50
    width: 10
    range: 4
    pierces: true
    colours: ["#ff7a45", "#ffe27a"]
    effects: [{give: burning, turns: 3, stacks: 2}]
  firebomb:
    name: Firebomb
    kind: projectile
    damage: 0
    pierces: true
    tick: 20
    speed: 6
    range: 6
    reload: 1
    colours: "#ff7a45"
    effects: [{damage: 12, aimed: true, within: 1, to: enemies}, {give: burning, turns: 3, stacks: 2, aimed: true, within: 1, to: enemies}]
  flashpoint: {name: Flashpoint, kind: device, reload: 2, effects: [{damage: 10, per: {has: burning}, to: enemies}]}
  slag-thrower:
    name: Slag Thrower
    kind: projectile
    damage: 20
    tick: 16
    speed: 6
    size: 5
    range: 6
    reload: 1
    colours: "#ffb057"
    effects: [{give: burning, turns: 3}, {terrain: slag, landed: true, radius: 1, over: open}]
  needle: {name: Needle, kind: beam, damage: 22, tick: 8, width: 2, reload: 1, colours: "#ffffff"}
  skewer:
    name: Skewer
    kind: beam
    damage: 28
    tick: 40
    width: 4
    range: 9
    pierces: true
    reload: 1
    colours: "#b9a0ff"
  painter:
    name: Target Painter
    kind: beam
    damage: 14
    tick: 20
    width: 5
    range: 8
    pierces: true
    colours: "#ff8fd8"
    effects: [{give: marked, turns: 3}]
  siege-gun:
    name: Siege Gun
    kind: projectile
    damage: 10
    tick: 14
    speed: 8
    size: 4
    reload: 1
    colours: "#b9a0ff"
    effects: [{damage: 5, per: {hexes: away}}]
  verdict:
    name: Verdict
    kind: beam
    damage: 48
    tick: 44
    width: 6
    pierces: true
    reload: 3
    colours: ["#b9a0ff", "#ffffff"]
  drone-rack:
    name: Drone Rack
    kind: device
    reload: 2
    effects: [{spawn: drone, pilot: hard, turns: 5}, {spawn: drone, pilot: hard, turns: 5}]
  turret-kit: {name: Turret Kit, kind: device, reload: 2, effects: [{spawn: turret, pilot: hard, turns: 6}]}
  homing-fish: {name: Homing Fish, kind: device, reload: 1, effects: [{spawn: fish, pilot: seeker, turns: 4}]}
  smart-mine:
    name: Smart Mine
    kind: mine
    damage: 40
    size: 40
    spares_allies: true
    reload: 1
    colours: "#8dffc4"
  spore-gun:
    name: Spore Gun
    kind: projectile
    damage: 18
    tick: 16
    speed: 6
    size: 4
    range: 6
    reload: 2
    colours: "#8dffc4"
    effects: [{spawn: drone, pilot: hard, turns: 3}]
  press-gang:
    name: Press Gang
    explanation: "A ship that it leaves with under 15 shields fights for you for 4 turns, and then leaves."
    kind: beam
    damage: 20
    tick: 30
    width: 4
    range: 6
    reload: 1
    colours: "#8dffc4"
    effects: [{spawn: same, turns: 4, if: {below: 15}}, {remove: true, if: {below: 15}}]
  chain-arc:
    name: Chain Arc
    explanation: "On a hit, 15 damage leaps on to up to 3 more enemies, each within 4 hexes of the last. It weakens with each leap."
    kind: beam
    damage: 18
    tick: 36
    width: 5
    range: 5
    reload: 1
    colours: "#ff8fd8"
    effects: [{damage: 15, to: enemies, around: other, chain: 3, within: 4, fade: 0.7}]
  ion-lance:
    name: Ion Lance
    kind: beam
    damage: 20
    tick: 24
    width: 4
    range: 7
    reload: 1
    colours: "#ffd0f2"
    effects: [{give: stunned, turns: 1}]
  spoofer:
    name: Spoofer
    kind: beam
    damage: 6
    tick: 20
    width: 5
    range: 7
    reload: 3
    colours: "#ffd0f2"
    effects: [{give: spoofed, turns: 2}]
  gravity-bomb:
    name: Gravity Bomb
    kind: projectile
    damage: 0
    pierces: true
    tick: 20
    speed: 6
    range: 6
    reload: 1
    colours: "#ff8fd8"
    effects: [{damage: 13, aimed: true, within: 2, to: enemies}, {push: -1, aimed: true, within: 2, to: enemies}]
  nova:
    name: Nova Ring
    kind: projectile
    damage: 26
    tick: 40
    speed: 6
    size: 7
    shots: 12
    spread: 330
    range: 4
    reload: 2
    colours: "#ff8fd8"
  lance-2:
    name: Lance II
    kind: beam
    damage: 36
    tick: 38
    pulses: 3
    width: 3
    range: 7
    arcs: [fore]
    pierces: true
    reload: 1
    colours: ["#7df3ff", "#ffffff"]
  stinger-2:
    name: Stinger II
    kind: projectile
    damage: 24
    tick: 14
    speed: 6
    size: 3
    range: 6
    colours: "#ffe27a"
  flak-2:
    name: Flak Battery II
    kind: projectile
    damage: 16
    tick: 28
    speed: 6
    size: 3
    shots: 3
    spread: 22
    range: 6
    arcs: [port, starboard]
    colours: "#ffb057"
  slug-2:
    name: Ram Slug II
    kind: projectile
    damage: 32
    tick: 14
    speed: 5
    size: 3
    range: 7
    reload: 1
    push: 2
    colours: "#d5dcee"
  rail-2:
    name: Railgun II
    kind: projectile
    damage: 44
    tick: 26
    speed: 11
    size: 3
    arcs: [fore, aft]
    reload: 1
    colours: "#b9a0ff"
  arc-2:
    name: Arc Coil II
    kind: beam
    damage: 28
    tick: 46
    pulses: 4
    width: 6
    range: 5
    colours: ["#8dffc4", "#e2fff0"]
  tether-2:
    name: Tether II
    kind: beam
    damage: 22
    tick: 36
    pulses: 2
    width: 4
    range: 7
    push: -2
    colours: "#ffd0f2"
  scatter-2:
    name: Scattergun II
    kind: projectile
    damage: 15
    tick: 30
    speed: 6
    size: 3
    shots: 5
    spread: 36
    range: 6
    arcs: [fore]
    reload: 1
    colours: "#ff8f66"
  mortar-2:
    name: Plasma Mortar II
    kind: projectile
    damage: 34
    tick: 10
    speed: 4
    size: 7
    range: 9
    reload: 1
    blast: 1
    colours: "#9dff6b"
  # Those of the player's helpers
  drone-gun: {name: Drone Gun, kind: beam, damage: 8, tick: 12, width: 4, range: 5, spares_allies: true, colours: "#8dffc4"}
  turret-gun: {name: Turret Gun, kind: beam, damage: 15, tick: 10, width: 4, range: 8, spares_allies: true, colours: "#8dffc4"}
  escort-gun: {name: Escort Gun, kind: beam, damage: 15, tick: 14, width: 4, range: 7, spares_allies: true, colours: "#8dffc4"}
  # The Combine's
  pellet:
    name: Pellet Gun
    kind: projectile
    damage: 10
    tick: 30
    speed: 5
    size: 4
    shots: 2
    spread: 16
    range: 7
    colours: "#ffe27a"
  long-gun: {name: Long Gun, kind: beam, damage: 24, tick: 62, width: 9, pierces: true, colours: "#ff5d6c"}
  lob:
    name: Lobbed Shell
    kind: projectile
    damage: 0
    pierces: true
    tick: 30
    speed: 5
    range: 8
    colours: "#ffb057"
    effects: [{damage: 18, aimed: true, within: 1}]
  buckshot:
    name: Buckshot
    kind: projectile
    damage: 10
    tick: 42
    speed: 6
    size: 3
    shots: 3
    spread: 36
    range: 5
    colours: "#ff8f66"
  seal:
    name: Seal of Approval
    kind: device
    reload: 1
    effects: [{give: barrier, stacks: 2, to: allies, within: 3}]
  tow-line:
    name: Tow Line
    kind: beam
    damage: 12
    tick: 55
    width: 6
    range: 7
    push: -2
    colours: "#ffd0f2"
  ring:
    name: Shot Ring
    kind: projectile
    damage: 16
    tick: 50
    speed: 5
    size: 4
    shots: 10
    spread: 324
    range: 4
    colours: "#ffb057"
  barrage:
    name: Barrage
    kind: projectile
    damage: 0
    pierces: true
    tick: 30
    speed: 5
    range: 12
    colours: "#ffb057"
    effects: [{damage: 28, aimed: true, within: 1, to: enemies}]
  launch: {name: Launch Bay, kind: device, effects: [{spawn: skiff, turns: 6}]}
  chute: {name: Keg Chute, kind: device, effects: [{spawn: keg, pilot: seeker}]}
  writ: {name: Writ, kind: beam, damage: 38, tick: 55, width: 14, pierces: true, colours: ["#ff5d6c", "#ffffff"]}
  broadside:
    name: Broadside
    kind: projectile
    damage: 16
    tick: 34
    speed: 5
    size: 4
    shots: 4
    spread: 48
    range: 9
    colours: "#ffb057"

abilities:
  slipstream:
    name: Slipstream
    when: always
    triggers: [{after: hit, effects: [{damage: 2, per: {of: self, hexes: moved}, to: other}]}]
  thrusters: {name: Thrusters, when: always, speed_change: 4, engine: 1}
  blur: {name: Blur, when: always, if: {speed: 3}, damage_taken: 0.65}
  blind-spot:
    name: Blind Spot
    when: always
    triggers: [{after: hit, effects: [{damage: 16, to: other, if: {from: aft}}]}]
  hit-and-run:
    name: Hit and Run
    when: always
    triggers: [{after: kill, effects: [{reload: true}, {give: barrier}]}]
  wake:
    name: Hot Wake
    when: always
    if: {speed: 3}
    triggers: [{after: turn, effects: [{damage: 9, to: enemies, within: 2}]}]
  dynamo: {name: Dynamo, when: always, if: {speed: 3}, triggers: [{after: turn, effects: [{give: charged}]}]}
  overdrive: {name: Overdrive, when: always, if: {speed: 3}, damage_dealt: 1.45}
  prow:
    name: Iron Prow
    when: always
    resists: {collision: 0}
    triggers: [{after: collision, effects: [{damage: 20, to: other}]}]
  sloped-armour: {name: Sloped Armour, when: always, armour: 4}
  spikes: {name: Spikes, when: always, triggers: [{after: hurt, effects: [{damage: 12, to: other}]}]}
  battering-run:
    name: Battering Run
    when: always
    resists: {collision: 0}
    triggers: [{after: collision, effects: [{damage: 6, per: {hexes: moved, of: self}, to: other}]}]
  concussion:
    name: Concussion
    when: always
    triggers: [{after: collision, effects: [{give: stunned, turns: 1, to: other}, {give: barrier, stacks: 2}]}]
  brace: {name: Brace, when: idle, damage_taken: 0.25}
  heavy-rounds:
    name: Heavy Rounds
    when: always
    triggers: [{after: hit, effects: [{damage: 5, to: other}, {push: 1, to: other}]}]
  juggernaut:
    name: Juggernaut
    when: always
    triggers: [{after: start, effects: [{give: barrier, stacks: 2}]}, {after: kill, effects: [{give: barrier}]}]
  hot-shot: {name: Hot Shot, when: always, triggers: [{after: hit, effects: [{give: burning, turns: 3, to: other}]}]}
  wildfire:
    name: Wildfire
    when: always
    triggers: [{after: kill, effects: [{give: burning, turns: 3, stacks: 2, to: enemies, around: other, within: 3}]}]
  bellows:
    name: Bellows
    when: always
    triggers: [{after: hit, effects: [{damage: 5, per: {has: burning}, to: other}]}]
  heat-sink:
    name: Heat Sink
    explanation: "After each turn with a burning enemy within 6 hexes: Barrier +1."
    when: always
    triggers: [{after: turn, effects: [{give: barrier, if: {near: {ships: enemies, within: 6, if: {has: burning}}}}]}]
  backdraft:
    name: Backdraft
    when: always
    triggers: [{after: hurt, effects: [{give: burning, turns: 3, stacks: 3, to: other}]}]
  afterburner:
    name: Afterburner
    when: always
    if: {speed: 3}
    triggers: [{after: turn, effects: [{give: burning, turns: 3, stacks: 2, to: enemies, within: 2}]}]
  fuel-leak:
    name: Fuel Leak
    when: always
    triggers: [{after: start, effects: [{give: burning, turns: 3, stacks: 2, to: enemies, nearest: 2}]}]
  inferno:
    name: Inferno
    explanation: "After each turn, every enemy that burns gets one more stack of Burning, and burns for 3 more turns."
    when: always
    triggers: [{after: turn, effects: [{give: burning, turns: 3, to: enemies, if: {has: burning}}]}]
  phoenix: {name: Phoenix, description: "Once in each fight, you rise from your own wreck.", when: always, triggers: [{after: start, effects: [{give: ember}]}]}
  steady-hand: {name: Steady Hand, when: always, if: {not: {speed: 3}}, damage_dealt: 1.4}
  long-sight:
    name: Long Sight
    when: always
    triggers: [{after: hit, effects: [{damage: 12, to: other, if: {away: 5}}]}]
  capacitor: {name: Capacitor, when: idle, triggers: [{after: turn, effects: [{give: charged, stacks: 3}]}]}
  finisher:
    name: Finisher
    explanation: "A hit that leaves its target under 40% of its shields does 18 more damage."
    when: always
    triggers: [{after: hit, effects: [{damage: 18, to: other, if: {below_percent: 40}}]}]
  first-strike: {name: First Strike, when: always, triggers: [{after: start, effects: [{give: charged, stacks: 4}]}]}
  ricochet:
    name: Ricochet
    when: always
    triggers: [{after: hit, effects: [{damage: 0, percent: 40, to: enemies, around: other, within: 4, nearest: 1}]}]
  overcharge: {name: Overcharge, when: attacking, damage_dealt: 1.5, damage_taken: 1.25}
  bounty-book:
    name: Bounty Book
    when: always
    triggers: [{after: kill, effects: [{add: {scrap: 4}}, {give: charged, stacks: 2}]}]
  drone-bay: {name: Drone Bay, when: always, triggers: [{after: start, effects: [{spawn: drone, pilot: hard}]}]}
  salvager:
    name: Salvager
    when: always
    triggers: [{after: kill, effects: [{spawn: drone, pilot: hard, turns: 4}]}]
  swarm-link:
    name: Swarm Link
    when: always
    triggers: [{after: hit, effects: [{damage: 6, per: {of: self, near: {ships: allies, within: 5}}, to: other}]}]
  screen: {name: Screen, when: always, if: {near: {ships: allies, within: 2}}, damage_taken: 0.55}
  shared-sights:
    name: Shared Sights
    when: always
    triggers: [{after: turn, effects: [{give: drilled, turns: 1, to: allies, within: 6}]}]
  hive:
    name: Hive
    explanation: "After each turn, launches a Drone for 3 turns, unless 2 friends are within 9 hexes."
    when: always
    triggers: [{after: turn, effects: [{spawn: drone, pilot: hard, turns: 3, if: {not: {near: {ships: allies, within: 9}, at_least: 2}}}]}]
  static:
    name: Static
    when: always
    triggers: [{after: hit, effects: [{damage: 10, to: enemies, around: other, chain: 2, within: 3}]}]
  tesla-coil:
    name: Spark Coil
    when: always
    triggers: [{after: turn, effects: [{damage: 9, to: enemies, within: 3, nearest: 1}]}]
  sucker-punch:
    name: Sucker Punch
    explanation: "A hit does 16 more damage to a target that has moved 1 hex or less."
    when: always
    triggers: [{after: hit, effects: [{damage: 16, to: other, if: {not: {speed: 2}}}]}]
  tar: {name: Tar, when: always, triggers: [{after: hit, effects: [{give: slowed, turns: 2, to: other}]}]}
  close-quarters:
    name: Close Quarters
    when: always
    triggers: [{after: hit, effects: [{damage: 12, to: other, if: {not: {away: 3}}}]}]
  feedback:
    name: Feedback
    when: always
    triggers: [{after: hurt, effects: [{give: stunned, turns: 1, to: other}]}]
  thunderhead:
    name: Thunderhead
    when: always
    triggers: [{after: turn, effects: [{damage: 7, to: enemies, within: 4}]}]
  lamprey: {name: Lamprey, when: always, triggers: [{after: kill, effects: [{repair: 5}]}]}
  slipstream-2:
    name: Slipstream II
    when: always
    triggers: [{after: hit, effects: [{damage: 4, per: {of: self, hexes: moved}, to: other}]}]
  prow-2:
    name: Iron Prow II
    when: always
    resists: {collision: 0}
    triggers: [{after: collision, effects: [{damage: 38, to: other}]}]
  hot-shot-2:
    name: Hot Shot II
    when: always
    triggers: [{after: hit, effects: [{give: burning, turns: 3, stacks: 2, to: other}]}]
  steady-hand-2: {name: Steady Hand II, when: always, if: {not: {speed: 3}}, damage_dealt: 1.75}
  drone-bay-2:
    name: Drone Bay II
    when: always
    triggers: [{after: start, effects: [{spawn: drone, pilot: hard}, {spawn: drone, pilot: hard}]}]
  static-2:
    name: Static II
    when: always
    triggers: [{after: hit, effects: [{damage: 15, to: enemies, around: other, chain: 3, within: 4}]}]
  crew: {name: Damage Crew, when: idle, regeneration: 6}
  # Statuses
  burning:
    name: Burning
    when: always
    stacks: 6
    picture: ../rewards/hot-shot.png
    triggers: [{after: turn, effects: [{damage: 4}]}]
  charged:
    name: Charged
    when: always
    stacks: 4
    damage_dealt: 1.18
    picture: ../rewards/capacitor.png
    triggers: [{after: hit, effects: [{take: charged}]}]
  barrier: {name: Barrier, when: always, stacks: 4, absorbs: 7}
  stunned: {name: Stunned, when: always, disarms: true, engine: -2}
  slowed: {name: Slowed, when: always, engine: -2}
  marked: {name: Marked, when: always, damage_taken: 1.6, picture: ../rewards/steady-hand.png}
  spoofed: {name: Spoofed, when: always, compels: betray, picture: ../rewards/spoofer.png}
  blessed: {name: Blessed, when: always, triggers: [{after: start, effects: [{give: barrier}]}]}
  drilled: {name: Drilled, when: always, damage_dealt: 1.6}
  ember:
    name: Ember
    explanation: "When it is destroyed, it comes back with 15 shields, and every enemy gets Burning ×3 for 3 turns."
    when: always
    picture: ../rewards/phoenix.png
    triggers: [{after: destroyed, effects: [{repair: 15}, {give: burning, turns: 3, stacks: 3, to: enemies}, {take: ember}]}]
  # The stacks come as one blow, or armour would stop each of them.
  bombarded: {name: Bombarded, when: always, stacks: 20, explanation: The long guns hit harder with each stack.}
  ranging:
    name: Under the Long Guns
    when: always
    triggers: [{after: turn, effects: [{damage: 3, per: {has: bombarded}}, {give: bombarded}]}]
  long-fight:
    name: Too Close to Shell
    description: The long guns hold off for longer while their own flagship is here.
    when: always
  escorted:
    name: Escorted
    when: always
    triggers: [{after: start, effects: [{spawn: gunboat, pilot: hard}]}]
  # Bargains that last for the rest of the run
  unstable-core: {name: Unstable Core, when: always, damage_dealt: 1.25, damage_taken: 1.25}
  ballast: {name: Ballast, when: always, armour: 2, engine: -1}
  wanted:
    name: Wanted
    when: always
    triggers: [{after: start, effects: [{give: barrier, to: enemies}]}, {after: kill, effects: [{add: {scrap: 7}}]}]
  jump-coil: {name: Jump Coil, when: idle, jump: true, damage_taken: 1.5}
  stowaway-crew:
    name: Stowaways
    when: always
    triggers: [{after: start, effects: [{spawn: turret, pilot: hard, turns: 3}, {add: {scrap: -8}, if: {variable: scrap, at_least: 8}}]}]
    explanation: Each fight begins with a Turret for 3 turns. They eat 8 scrap a fight, while there is any.
  bad-fuel:
    name: Bad Fuel
    explanation: When you destroy a ship, it deals 14 damage to every ship within 2 hexes of it, yours too.
    when: always
    triggers: [{after: kill, effects: [{damage: 14, to: all, around: other, within: 2}, {damage: 14, if: {of: other, not: {away: 3}}}]}]
  hungry:
    name: Hungry Reactor
    when: always
    triggers: [{after: turn, effects: [{damage: 3}]}, {after: kill, effects: [{repair: 8}, {reload: true}]}]
  insured:
    name: Insured
    when: always
    triggers: [{after: hurt, effects: [{add: {scrap: 4}}]}]
  no-claims:
    name: No-Claims Bonus
    when: always
    if: {not: {below_percent: 80}}
    explanation: While it has at least 80% of its shields, it deals 1.25 times the damage.
    damage_dealt: 1.25
  cornered:
    name: Nothing to Lose
    when: always
    if: {below_percent: 50}
    explanation: While it has under 50% of its shields, it deals 1.5 times the damage.
    damage_dealt: 1.5
  glowing:
    name: Glowing
    when: always
    triggers: [{after: turn, effects: [{damage: 6, to: all, within: 2}]}]
  hair-trigger:
    name: Hair Trigger
    when: always
    triggers: [{after: hit, effects: [{reload: true}, {damage: 3}]}]
    explanation: A hit reloads all its weapons at once, and costs it 3 shields.
  # The Combine's
  bumper:
    name: Bumper
    when: always
    resists: {collision: 0}
    triggers: [{after: collision, effects: [{damage: 14, to: other}]}]
  warhead:
    name: Warhead
    when: always
    triggers: [{after: collision, effects: [{damage: 30, to: other}, {remove: true}]}]
  volatile:
    name: Volatile
    explanation: "A collision sets it off. When it is destroyed, it deals 20 damage to every ship within 2 hexes."
    when: always
    triggers: [{after: collision, effects: [{damage: 99}]}, {after: destroyed, effects: [{damage: 20, to: all, within: 2}]}]
  front-plate: {name: Front Plate, when: always, damage_taken: 0.35, guards: [fore]}
  whip: {name: Overtime, when: always, triggers: [{after: turn, effects: [{give: drilled, turns: 1, to: allies}]}]}
  fine-print:
    name: Fine Print
    when: always
    triggers: [{after: hurt, effects: [{damage: 0, percent: 25, to: other}]}]
  jaws:
    name: Jaws
    when: always
    resists: {collision: 0}
    triggers: [{after: collision, effects: [{damage: 16, to: other}]}]
  flagship-crew: {name: Iron Discipline, when: always, immune: [stunned, spoofed]}
  in-trust:
    name: Held in Trust
    explanation: "While a pylon stands, it takes 0.5 times the damage."
    picture: ../ships/pylon.png
    when: always
    if: {near: {ships: allies, within: 20, if: {race: pylon}}}
    damage_taken: 0.5
  overheats:
    name: Overheating
    when: always
    triggers: [{after: turn, effects: [{give: venting, turns: 1, if: {used: barrage}}]}]
  venting:
    name: Open Vents
    description: It must cool down between salvoes.
    when: always
    damage_taken: 2
    picture: ../rewards/overcharge.png
  sealed: {name: Bulkheads Sealed, when: always, damage_taken: 0.3, picture: ../rewards/plating.png}
  safe-distance:
    name: Safe Distance
    explanation: A hit from within 3 hexes does its damage twice.
    when: always
    triggers: [{after: hurt, effects: [{damage: 0, percent: 100, if: {of: other, not: {away: 4}}}]}]
  furious: {name: Furious, when: always, damage_dealt: 1.3, engine: 1}

terrain:
  salvage:
    name: Salvage
    explanation: "End a turn here to pick up 6 scrap. An enemy that gets here first spoils it."
    symbol: "$"
    picture: ../terrain/cargo.png
    used_up: true
    effects: [{add: {scrap: 6}, if: {side: 1}}]
  slag:
    name: Slag
    explanation: "An enemy that crosses it gets Burning for 2 turns. It cools after 2 turns."
    symbol: "&"
    picture: ../terrain/slag.png
    lasts: 2
    on_the_way: true
    effects: [{give: burning, turns: 2, if: {not: {side: 1}}}]

races:
  # The player's helpers
  gunboat:
    name: Gunboat
    description: Small, eager and easily lost.
    picture: ../ships/gunboat.png
    shields: 40
    size: 8
    weapons: [escort-gun]
    ships: [Loose Rivet, Minnow]
  tug:
    name: Tug
    description: Hauls enemies into your line of fire.
    picture: ../ships/tug.png
    shields: 40
    engine: 4
    weapons: [tether]
    ships: [Second Opinion, Helping Hand]
  stoker:
    name: Stoker
    description: Lights the fires that you feed.
    picture: ../ships/stoker.png
    shields: 36
    engine: 4
    weapons: [flamer]
    ships: [Pilot Light]
  spotter:
    name: Spotter
    description: Marks your targets for you.
    picture: ../ships/spotter.png
    shields: 34
    engine: 4
    weapons: [painter]
    ships: [Beady Eye]
  drone: {name: Drone, picture: ../ships/drone.png, shields: 14, size: 6, engine: 4, explosion: 0, weapons: [drone-gun]}
  turret: {name: Turret, picture: ../ships/sentry.png, shields: 24, size: 8, engine: 0, explosion: 0, weapons: [turret-gun]}
  fish:
    name: Homing Fish
    picture: ../ships/fish.png
    shields: 8
    size: 8
    engine: 6
    speed_change: 6
    explosion: 0
    weapons: []
    abilities: [warhead]
  freighter: {name: Freighter, picture: ../ships/freighter.png, shields: 70, engine: 2, weapons: []}
  beacon: {name: Beacon, picture: ../ships/pylon.png, shields: 70, engine: 0, weapons: []}

  # Common enemies show one plan.
  skiff:
    name: Skiff
    picture: ../ships/skiff.png
    shields: 22
    engine: 3
    weapons: [pellet]
    plans: 1
    character: herder
    ships: [Small Change, Tiddler, Afterthought]
  bouncer:
    name: Bouncer
    picture: ../ships/bouncer.png
    shields: 32
    engine: 4
    size: 12
    weapons: []
    abilities: [bumper]
    plans: 1
    character: charger
    ships: [Hard Knock, Doorman]
  assessor:
    name: Assessor
    picture: ../ships/assessor.png
    shields: 18
    engine: 2
    weapons: [long-gun]
    plans: 1
    character: sniper
    ships: [Fair Value, Second Look]
  lobber:
    name: Lobber
    picture: ../ships/lobber.png
    shields: 26
    engine: 2
    weapons: [lob]
    plans: 1
    character: herder
    ships: [Lump Sum, Overhead]
  collector:
    name: Collector
    picture: ../ships/collector.png
    shields: 30
    engine: 3
    weapons: [buckshot]
    plans: 1
    character: raider
    ships: [Petty Cash, Late Fee]
  notary:
    name: Notary
    picture: ../ships/notary.png
    shields: 24
    engine: 3
    weapons: [seal, pellet]
    plans: 1
    character: guardian
    ships: [Rubber Stamp]
  keg:
    name: Powder Keg
    picture: ../ships/keg.png
    shields: 8
    engine: 3
    explosion: 0
    weapons: []
    abilities: [volatile]
    plans: 1
    character: charger
    ships: [Bad Debt, Write-Off]
  station: {name: Station, picture: ../ships/station.png, shields: 70, engine: 0, size: 14, weapons: [ring, lob, long-gun], plans: 1}
  pylon: {name: Pylon, picture: ../ships/pylon.png, shields: 32, engine: 0, size: 12, weapons: [buckshot, long-gun], plans: 1, ships: [Trust A, Trust B]}

  # Veterans show two.
  corsair:
    name: Corsair
    picture: ../ships/corsair.png
    shields: 34
    engine: 4
    weapons: [buckshot, long-gun]
    plans: 2
    character: herder
    ships: [Soft Knock, Small Print]
  enforcer:
    name: Enforcer
    picture: ../ships/enforcer.png
    shields: 36
    engine: 3
    size: 12
    weapons: [buckshot]
    abilities: [front-plate, bumper]
    plans: 2
    character: charger
    ships: [Final Demand, Due Process]
  wrecker:
    name: Wrecker
    picture: ../ships/wraith.png
    shields: 34
    engine: 3
    weapons: [tow-line]
    plans: 2
    character: raider
    ships: [Lot Nine, Towline]

  # Elites and bosses show three.
  citadel: {name: Citadel, picture: ../ships/citadel.png, shields: 80, engine: 2, size: 14, weapons: [ring, buckshot], plans: 3, character: herder}
  auditor:
    name: Auditor
    picture: ../ships/auditor.png
    shields: 75
    engine: 3
    size: 13
    weapons: [long-gun, lob]
    abilities: [fine-print]
    plans: 3
    character: sniper
  jawship:
    name: Repossessor
    picture: ../ships/bailiff.png
    engine: 3
    size: 20
    weapons: [buckshot, tow-line]
    abilities: [jaws, flagship-crew]
    plans: 3
    character: charger
  carrier:
    name: Carrier
    picture: ../ships/carrier.png
    engine: 2
    size: 20
    weapons: [ring, barrage, launch]
    abilities: [flagship-crew]
    plans: 3
    character: herder
  tenement:
    name: Tenement
    picture: ../ships/landlord.png
    engine: 0
    size: 22
    weapons: [broadside, ring, chute]
    abilities: [flagship-crew]
    plans: 3
    character: herder
  calculator:
    name: Calculator
    picture: ../ships/actuary.png
    engine: 3
    size: 18
    weapons: [long-gun, buckshot, lob]
    abilities: [safe-distance, flagship-crew]
    plans: 3
    character: herder
  dreadnought:
    name: Dreadnought
    picture: ../ships/dreadnought.png
    engine: 2
    size: 22
    weapons: [broadside, writ, barrage]
    abilities: [overheats, flagship-crew]
    plans: 3
    character: herder
  raider:
    name: Corporate Raider
    picture: ../ships/raider.png
    engine: 3
    size: 20
    weapons: [writ, buckshot, chute]
    abilities: [jaws, flagship-crew]
    plans: 3
    character: raider
  vault:
    name: Vault
    picture: ../ships/vault.png
    engine: 2
    size: 22
    weapons: [ring, broadside, launch]
    abilities: [flagship-crew]
    plans: 3
    character: herder

stops:
  dock:
    name: Free Dock
    description: Nobody here has read the notice. There is time for one job.
    choices:
      - {text: Mend the ships, effects: {repair: 55, to: all}}
      - {text: Upgrade something, draws: upgrades}
      - {text: Pay for both, cost: {scrap: 70}, effects: {repair: 55, to: all}, draws: upgrades}
      - {text: Bolt on some plating, reward: plating}
  last-port:
    name: The Last Port
    description: Scrap is worth nothing beyond here, and the stallholders know it.
    choices:
      - {text: Mend the ships, effects: {repair: 55, to: all}}
      - {text: Sell the spare parts, effects: {add: {scrap: 50}}}
      - {text: "Mend them, and hire a gunboat", cost: {scrap: 50}, effects: [{repair: 55, to: all}, {give: escorted, turns: 1}]}
      - text: Spend like there is no tomorrow
        cost: {scrap: 120}
        effects: [{repair: 110, to: all}, {give: escorted, turns: 1}, {give: drilled, turns: 4}]
    shop: 6
  market: {name: Night Market, description: Everything here fell off a freighter., shop: 6}

  # One of these opens each run.
  fire-sale:
    name: The Fire Sale
    description: The yard is selling up before the bailiffs come. Two crates are left, and neither can be taken out again.
    choices:
      - {text: Fit the core that hums, effects: {give: unstable-core}}
      - {text: Fit the lead ballast, effects: {give: ballast}}
      - {text: Help them load the rest, effects: {add: {goodwill: 1}}}
  wanted-poster:
    name: The Poster
    description: The Combine is offering a reward for you. The frontier is offering one for every ship that comes to claim it.
    choices:
      - text: Autograph it
        effects: {give: wanted}
        story: [{say: "Well, now they will be expecting us.", speaker: ora}]
      - {text: Slip away quietly, effects: {add: {scrap: 25}}}
  prototype:
    name: Ora's Prototype
    description: It puts the ship somewhere else at once. She has not yet found a way to bring all of the shields along.
    choices:
      - {text: Switch it on, effects: {give: jump-coil}}
      - {text: Strip it for parts, draws: upgrades}
  stowaways:
    name: Stowaways
    description: Three apprentice gunners are hiding in the hold, with a turret that they have borrowed.
    choices:
      - {text: Let them stay, effects: {give: stowaway-crew}}
      - {text: Take them home to their mothers, effects: {add: {goodwill: 2}}}
  bad-batch:
    name: The Bad Batch
    description: The Combine is buying up all the fuel. One tanker of it has gone off, and only you know which.
    choices:
      - {text: Make sure that they get it, effects: {give: bad-fuel}}
      - {text: Sell them the warning, effects: {add: {scrap: 55, goodwill: -1}}}
  hungry-reactor:
    name: The Hungry Reactor
    description: It was dug out of an old warship. It runs on wreckage, and on your own hull when there is none.
    choices:
      - {text: Install it, effects: {give: hungry}}
      - {text: Trade it to a collector, draws: prizes}
  insurance:
    name: The Insurance Agent
    description: He has not heard where you are going, and he has three policies to offer.
    choices:
      - {text: Take the one that pays for dents, effects: {give: insured}}
      - {text: Take the one for careful pilots, cost: {scrap: 20}, effects: {give: no-claims}}
      - {text: Cash in the one that you have, effects: [{give: cornered}, {damage: 50}]}

  # The first act
  drifter:
    name: The Drifter
    description: A Combine lifeboat blinks for help. The clerk inside says that he has resigned.
    choices:
      - text: Take him aboard
        cost: {scrap: 15}
        effects: [{set: {clerk_aboard: 1}}, {add: {goodwill: 1}}]
        story: [{say: "I know where everything is filed. You may find that useful later.", speaker: pim}]
      - {text: Take the lifeboat's cargo, effects: {add: {scrap: 30, goodwill: -1}}}
  lender:
    name: The Lender
    description: She offers easy terms, and does not say what they are.
    choices:
      - text: Borrow
        effects: [{add: {scrap: 75}}, {set: {debt: 1}}]
        story: [{say: "We will meet her friends again. You know that, don't you?", speaker: ora}]
      - {text: Stay for tea instead, effects: {repair: 15}}
  hot-wreck:
    name: Hot Wreck
    description: Good salvage lies next to a leaking reactor.
    choices:
      - {text: Go all the way in, effects: {damage: 35}, draws: rare}
      - {text: Take the reactor itself, effects: [{damage: 20}, {give: glowing}]}
      - {text: Pick at the edges, effects: {add: {scrap: 15}}}
  seed-bank:
    name: The Seed Bank
    description: The last orchard seeds of the frontier are due to be auctioned as ballast.
    choices:
      - text: Buy them for the settlers
        cost: {scrap: 25}
        effects: [{set: {seeds: 1}}, {add: {goodwill: 1}}]
        story: The settlers promise you the first harvest.
      - {text: Steal them back, effects: [{set: {seeds: 1}}, {add: {goodwill: 1}}], mission: dust-up}
      - {text: Fly on}
  courier:
    name: The Courier
    description: A courier with a dead engine has a parcel for the far side of the frontier. It ticks.
    choices:
      - {text: Promise to deliver it, effects: {set: {parcel: 1}}}
      - {text: Open it, effects: [{damage: 15}, {add: {goodwill: -1}}], draws: prizes}
  scrapyard:
    name: The Scrapyard
    description: The owner will swap anything for anything, at a loss to somebody.
    choices:
      - {text: Sell half of your plating, effects: [{damage: 60}, {add: {scrap: 100}}]}
      - {text: Rummage, cost: {scrap: 25}, draws: prizes}
      - {text: Fly on}
  shrine:
    name: The Pilots' Shrine
    description: Every pilot who passes leaves something, or takes something.
    choices:
      - {text: Leave an offering, cost: {scrap: 30}, effects: {give: blessed}}
      - {text: Take the offerings, effects: {add: {scrap: 35, goodwill: -1}}}
      - {text: Rest a while, effects: {repair: 15}}

  # The second act
  picket-line:
    name: The Picket Line
    description: The Combine's riveters are on strike, and the strikebreakers are on their way.
    choices:
      - text: Stand with the riveters
        effects: [{set: {sabotage: 1}}, {add: {goodwill: 1}}]
        mission: strikebreakers
        story: They were building the flagship. They say that it may be a few rivets short.
      - {text: Run supplies past them, effects: {add: {scrap: 40, goodwill: -1}}}
  archive:
    name: The Archive
    description: Nine miles of shelves, and one of them holds the Combine's true accounts.
    choices:
      - text: Let Pim look it up
        if: {variable: clerk_aboard}
        effects: {set: {ledger: 1}}
        story: [{say: "Under M, for miscellaneous. They always are.", speaker: pim}]
      - {text: Search until the guards come, effects: [{set: {ledger: 1}}, {damage: 30}]}
      - {text: Sell the shelving, effects: {add: {scrap: 25}}}
  recruiter:
    name: The Hiring Hall
    description: Out-of-work pilots sit along the wall, pretending not to look at you.
    choices:
      - {text: Hire a gunner, cost: {scrap: 35}, reward: gunboat}
      - {text: Ask for a volunteer, if: {variable: goodwill, at_least: 2}, reward: spotter}
      - {text: Buy them all a meal, cost: {scrap: 10}, effects: {add: {goodwill: 1}}}
      - {text: Fly on}
  fever-ship:
    name: The Fever Ship
    description: A hospital ship needs power for one more night. Your shields would do.
    choices:
      - {text: Lend them your shields, effects: [{damage: 25}, {add: {goodwill: 2}}]}
      - {text: Sell them a spare cell, effects: {add: {scrap: 20}}}
  race-meeting:
    name: The Rock Race
    description: Three laps of the belt. The prize is handsome, and so are the dents.
    choices:
      - {text: Race, effects: [{damage: 30, chance: 0.5}, {add: {scrap: 25}}], reward: tuning}
      - {text: Bet on the outsider, cost: {scrap: 25}, effects: {add: {scrap: 70}, chance: 0.5}}
      - {text: Watch from the dock, effects: {repair: 15}}
  gunsmith:
    name: The Gunsmith
    description: She can improve anything, if you do not mind where the parts come from.
    choices:
      - {text: Pay for new parts, cost: {scrap: 35}, draws: upgrades}
      - {text: Let her use your hull, effects: {damage: 30}, draws: upgrades}
      - {text: Have her take out the safety catches, cost: {scrap: 50}, effects: {give: hair-trigger}}
      - {text: Fly on}
  toll-gate:
    name: The Toll Gate
    description: The gate is rich, and its guards are bored.
    choices:
      - {text: Pay the toll, cost: {scrap: 20}}
      - {text: Rob the gate, mission: stray, draws: prizes}
      - {text: Go round through the storm, effects: {damage: 15}}

  # The last act
  collectors:
    name: The Lender's Friends
    description: Three polite ships ask whether you owe anybody anything.
    choices:
      - {text: Pay what you owe, if: {variable: debt}, cost: {scrap: 90}, effects: {set: {debt: 0}}}
      - {text: Refuse to pay, if: {variable: debt}, effects: {set: {debt: 0}}, mission: collection}
      - {text: Sell them a rumour, if: {not: {variable: debt}}, effects: {add: {scrap: 35, goodwill: -1}}}
      - {text: Warn their next customer, if: {not: {variable: debt}}, effects: {add: {goodwill: 1}}}
  harvest:
    name: The Settlement
    description: A dome with green things under it, and a landing light left on.
    choices:
      - text: Collect the first harvest
        if: {variable: seeds}
        effects: {repair: 70, to: all}
        reward: plating
        story: The apples are small and sour, and nobody aboard has ever been happier.
      - {text: Help with the digging, effects: [{repair: 15}, {add: {goodwill: 1}}]}
      - {text: Buy a good dinner, cost: {scrap: 20}, effects: {repair: 45}}
  addressee:
    name: The Clockmaker
    description: He has been waiting a long time for a parcel.
    choices:
      - text: Deliver the parcel
        if: {variable: parcel}
        effects: {add: {goodwill: 1}}
        draws: rare
        story: It is a clock. He is so pleased that he unlocks the back room.
      - {text: Have him build you a rack, cost: {scrap: 45}, reward: rack}
      - {text: Have him tune your guns, draws: upgrades}
      - {text: Fly on}
  the-offer:
    name: The Offer
    description: A gilded launch brings a contract. It would make you a junior partner.
    choices:
      - text: Sign it
        effects: [{set: {contract: 1}}, {add: {scrap: 110, goodwill: -3}}]
        story: [{say: "Welcome aboard. It will make no difference to my shooting at you.", speaker: chair}]
      - {text: Send it back in pieces, effects: {add: {goodwill: 1}}}
  militia:
    name: The Muster
    description: Miners and tug pilots are arguing about whether you are worth following.
    choices:
      - {text: Remind them what you have done, if: {variable: goodwill, at_least: 2}, effects: {add: {goodwill: 1}}, draws: prizes}
      - {text: Pay for their fuel, cost: {scrap: 30}, effects: {add: {goodwill: 2}}}
      - {text: Ask only for repairs, effects: {repair: 25}}
  back-door:
    name: The Supply Barge
    description: It is bound for the flagship, and nobody is watching the hatch.
    choices:
      - {text: Use Pim's old pass, if: {variable: clerk_aboard}, effects: [{set: {sabotage: 1}}, {add: {scrap: 30}}]}
      - {text: Put grit in the coolant, effects: [{set: {sabotage: 1}}, {damage: 15}]}
      - {text: Help yourself, draws: prizes}

missions:
  # The first act
  toll-collector:
    name: Toll Collector
    brief: Three ships, and they all want paying.
    grid: &lane |
      . . . . . . . . . . .
       . . . # . . . $ . .
      . . . . . . . . . . .
       . . . . . * . . . .
      . . . . . . . . . . .
       . . . . * . . . . .
      . . . . . . . . # . .
       . . $ . . . . . . .
      . . . . . . . . . . .
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {race: collector, side: 2, pilot: normal, at: [5, 9]}
      - {race: skiff, side: 2, pilot: normal, at: [2, 7]}
      - {race: lobber, side: 2, pilot: normal, at: [8, 8]}
    medals: [{within: 4}]
  claim-jumpers:
    name: Claim Jumpers
    brief: They are helping themselves. Their guns do not tell friend from foe.
    grid: &rocks |
      . . . . . . . . . . .
       . $ . . . # . . . .
      . . . . . . . . . # .
       . . # . . . . . . .
      . . . . . . $ . . . .
       . . . . . . . # . .
      . # . . . . . . . . .
       . . . . # . . . $ .
      . . . . . . . . . . .
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 5]}
      - {race: skiff, side: 2, pilot: normal, at: [1, 2]}
      - {race: assessor, side: 2, pilot: normal, at: [5, 11]}
      - {race: bouncer, side: 2, pilot: normal, at: [9, 8]}
      - {race: skiff, side: 2, pilot: normal, at: [9, 2], arrives: 2}
    medals: [{unhurt: you}]
  listening-post:
    name: Listening Post
    brief: Destroy the station before it calls for help.
    grid: &icefield |
      . . . . . . . . . . .
       . . . . . . * . . .
      . . . $ . . . * . . .
       . . . . . . . . . .
      . . . . . . . * . . .
       . . . . . . . . . .
      . . . . # . . * . . .
       . . . . . . * . $ .
      . . . . . . . . . . .
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {id: post, name: Long Ear, race: station, side: 2, pilot: normal, shields: 60, at: [5, 10], cycle: [lob, ring]}
      - {id: guard, race: bouncer, side: 2, pilot: normal, at: [3, 7]}
      - {race: skiff, side: 2, pilot: normal, at: [9, 7]}
      - {id: help, race: corsair, side: 2, pilot: normal, at: [1, 1]}
    win: [{destroyed: post}]
    medals: [{within: 4}, {destroyed: guard}]
    events: [{turns: 4, arrives: help}]
  water-run:
    name: Water Run
    brief: See the tanker across. They would rather shoot at it than at you.
    grid: *lane
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 2]}
      - {id: tanker, name: Long Drink, race: freighter, side: 1, pilot: none, shields: 140, at: [5, 1], route: [[5, 11]]}
      - {race: collector, side: 2, pilot: normal, at: [2, 9]}
      - {race: skiff, side: 2, pilot: normal, at: [9, 7], character: raider}
      - {race: lobber, side: 2, pilot: normal, at: [9, 10], arrives: 2}
    win: [{ship: tanker, reaches: [5, 11]}, {defeated: 2}]
    lose: [{destroyed: tanker}]
    medals: [{unhurt: you}]
  first-notice:
    name: First Notice
    brief: A small ring with a storm all round it. Pushing is allowed.
    grid: &pit |
      ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
       ^ . . . . . . . . ^
      ^ . . . . . . $ . . ^
       ^ . . . # . . . . ^
      ^ . . . . . . . . . ^
       ^ . . . . # . . . ^
      ^ . . $ . . . . . . ^
       ^ . . . . . . . . ^
      ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 3]}
      - {race: bouncer, side: 2, pilot: normal, at: [3, 9]}
      - {race: collector, side: 2, pilot: normal, at: [7, 9]}
      - {race: lobber, side: 2, pilot: normal, at: [5, 10]}
    medals: [{within: 4}]
  short-fuse:
    name: Short Fuse
    brief: The kegs blow up when they are hit. Choose where.
    grid: *rocks
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {race: keg, side: 2, pilot: normal, at: [3, 8]}
      - {race: keg, side: 2, pilot: normal, at: [7, 9]}
      - {race: collector, side: 2, pilot: normal, shields: 36, at: [4, 9]}
      - {race: lobber, side: 2, pilot: normal, shields: 36, at: [7, 11]}
    medals: [{within: 3}]
  gleaners:
    name: Gleaners
    brief: The field is thick with salvage. Whoever stops on it has it.
    grid: &hoard |
      . . . . . . . . . . .
       . . . $ . . . . . .
      . . . . . . # . $ . .
       . . . . . $ . . . .
      . . . # . . . . . . .
       . . . . . . $ . . .
      . . $ . . # . . . . .
       . . . . . . . $ . .
      . . . . . . . . . . .
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 2]}
      - {race: notary, side: 2, pilot: normal, at: [5, 10]}
      - {race: collector, side: 2, pilot: normal, at: [5, 9]}
      - {race: assessor, side: 2, pilot: normal, at: [9, 9]}
    medals: [{unhurt: you}]
  school-bus:
    name: The School Bus
    brief: Its engine will start in five turns. Until then, a shot that hits you does not hit the bus.
    grid: *icefield
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 5]}
      - {id: bus, name: Number Nine, race: freighter, side: 1, pilot: none, shields: 110, speed: 0, at: [5, 2]}
      - {race: collector, side: 2, pilot: normal, at: [1, 9]}
      - {race: skiff, side: 2, pilot: normal, at: [9, 8], character: raider}
      - {race: bouncer, side: 2, pilot: normal, at: [5, 11], arrives: 2, character: raider}
    win: [{turns: 5}, {defeated: 2}]
    lose: [{destroyed: bus}]
    medals: [{defeated: 2}]
  getaway:
    name: The Getaway
    brief: The clerk in the launch has the miners' wages. Stop it before it reaches the flag.
    grid: *hoard
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [6, 2]}
      - {id: launch, name: Petty Cash, race: freighter, side: 2, pilot: none, shields: 40, at: [1, 1], route: [[1, 10], [9, 11]]}
      - {id: guard, race: skiff, side: 2, pilot: normal, at: [3, 6]}
      - {race: lobber, side: 2, pilot: normal, at: [5, 9]}
      - {race: assessor, side: 2, pilot: normal, at: [9, 6]}
    win: [{destroyed: launch}]
    lose: [{ship: launch, reaches: [9, 11]}]
    medals: [{destroyed: guard}]
  foreman:
    name: The Foreman
    brief: While it lives, its crew works overtime and hits much harder.
    grid: *icefield
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {name: Piece Rate, race: citadel, side: 2, pilot: hard, shields: 60, at: [5, 10], abilities: [whip]}
      - {race: skiff, side: 2, pilot: normal, at: [2, 6]}
      - {race: collector, side: 2, pilot: normal, shields: 24, at: [8, 6]}
    medals: [{within: 5}]
  pit-fight:
    name: Pit Fight
    brief: The champion's bow shrugs off most of a hit. Its stern does not.
    grid: *pit
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 3]}
      - {name: Undefeated, race: enforcer, side: 2, pilot: hard, shields: 40, at: [5, 9], plans: 3}
      - {race: lobber, side: 2, pilot: normal, at: [2, 9]}
      - {race: keg, side: 2, pilot: normal, at: [8, 9]}
    medals: [{within: 5}]
  the-bailiff:
    name: The Bailiff
    brief: Its bow is armoured, and it bites. When it is hurt, it throws the armour off and calls its bouncers.
    grid: *rocks
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {id: boss, name: The Bailiff, race: jawship, side: 2, pilot: hard, boss: true, shields: 150, at: [5, 10],
         abilities: [front-plate], cycle: [buckshot, tow-line, none]}
      - {race: collector, side: 2, pilot: normal, shields: 24, at: [1, 10]}
      - {id: one, race: bouncer, side: 2, pilot: normal, shields: 20, at: [1, 1]}
      - {id: two, race: bouncer, side: 2, pilot: normal, shields: 20, at: [9, 11]}
    win: [{destroyed: boss}]
    medals: [{within: 8}]
    events:
      - &long-fight {turns: 0, effects: {give: long-fight}}
      - turns: 0
        say:
          - {say: "This is a courtesy call. Power down, and nobody need be itemised.", speaker: bailiff}
          - {say: "That thing is all jaw. Get round behind it.", speaker: ora}
      - ship: boss
        below: 80
        if: &still-fights {not: {below: 0}}
        say: That was the courtesy. Lads!
        speaker: bailiff
        arrives: [one, two]
        effects: [{take: front-plate, to: boss}, {give: furious, to: boss}]
  the-landlord:
    name: The Landlord
    brief: It never moves. It fires a broadside, then all round, and then rolls out a keg. Kegs hurt it too.
    grid: *hoard
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 1]}
      - {id: boss, name: The Landlord, race: tenement, side: 2, pilot: hard, boss: true, shields: 170, speed: 0, at: [5, 8],
         cycle: [broadside, ring, chute]}
      - {race: collector, side: 2, pilot: normal, at: [1, 6]}
      - {id: agent, race: collector, side: 2, pilot: normal, at: [9, 1]}
    win: [{destroyed: boss}]
    medals: [{within: 8}]
    events:
      - *long-fight
      - {turns: 0, say: You are standing on my space. The rent is due at once., speaker: landlord}
      - ship: boss
        below: 95
        if: *still-fights
        say: Very well. I am raising the rent.
        speaker: landlord
        arrives: agent
        effects: {give: furious, to: boss}

  # The second act
  last-beacon:
    name: The Last Beacon
    brief: Keep the beacon lit for six turns.
    grid: *rocks
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 4]}
      - {id: lamp, name: Home Light, race: beacon, side: 1, pilot: none, shields: 190, speed: 0, at: [5, 6]}
      - {race: collector, side: 2, pilot: normal, at: [1, 10]}
      - {race: lobber, side: 2, pilot: normal, at: [9, 10]}
      - {race: bouncer, side: 2, pilot: normal, at: [9, 1], arrives: 2}
      - {race: corsair, side: 2, pilot: normal, at: [1, 1], arrives: 3}
    win: [{turns: 6}, {defeated: 2}]
    lose: [{destroyed: lamp}]
    medals: [{defeated: 2}]
  crossfire:
    name: Crossfire
    brief: A long gun on either side. Put one between you and the other.
    grid: &wells |
      . . . . . . . . . . .
       . . . . . . . . $ .
      . . . @ . . . . . . .
       . . . . . . . . . .
      . . . . . . . . . . .
       . . . . . . . . . .
      . . . . . . . @ . . .
       . $ . . . . . . . .
      . . . . . . . . . . .
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 6]}
      - {race: assessor, side: 2, pilot: hard, at: [1, 1]}
      - {race: assessor, side: 2, pilot: hard, at: [9, 11]}
      - {race: corsair, side: 2, pilot: normal, at: [1, 10]}
      - {race: lobber, side: 2, pilot: normal, at: [9, 2]}
    medals: [{within: 5}]
  repossession:
    name: Repossession
    brief: They are driving off with the winter stores. Stop the freighter before it reaches the flag.
    grid: *icefield
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [8, 2]}
      - {id: loot, name: Lot Nine, race: freighter, side: 2, pilot: none, shields: 60, at: [1, 1], route: [[1, 10], [9, 11]]}
      - {id: guard, race: enforcer, side: 2, pilot: normal, at: [4, 6]}
      - {race: notary, side: 2, pilot: normal, at: [2, 4]}
      - {race: lobber, side: 2, pilot: normal, at: [5, 10]}
    win: [{destroyed: loot}]
    lose: [{ship: loot, reaches: [9, 11]}]
    medals: [{destroyed: guard}]
  hornets:
    name: Hornets
    brief: Your drive needs six turns to charge, and they keep coming.
    grid: *hoard
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 6]}
      - {race: skiff, side: 2, pilot: hard, shields: 14, at: [1, 2]}
      - {race: skiff, side: 2, pilot: hard, shields: 14, at: [9, 10]}
      - {race: lobber, side: 2, pilot: normal, at: [1, 10]}
      - {race: keg, side: 2, pilot: normal, at: [9, 2], arrives: 2}
      - {race: corsair, side: 2, pilot: normal, at: [5, 1], arrives: 3}
      - {race: skiff, side: 2, pilot: hard, shields: 14, at: [5, 11], arrives: 4}
    win: [{turns: 6}, {defeated: 2}]
    medals: [{defeated: 2}]
  bounty:
    name: Bounty
    brief: Only the paymaster matters, but its notaries keep it well sealed.
    grid: *lane
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {id: mark, name: Paymaster, race: corsair, side: 2, pilot: hard, shields: 60, at: [5, 10]}
      - {id: guard, race: notary, side: 2, pilot: normal, at: [3, 9]}
      - {race: notary, side: 2, pilot: normal, at: [8, 9]}
      - {race: bouncer, side: 2, pilot: normal, at: [5, 8]}
    win: [{destroyed: mark}]
    medals: [{destroyed: guard}, {within: 4}]
  rivals:
    name: Rival Creditors
    brief: Two gangs are fighting over who gets you. Let them.
    grid: *wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 5]}
      - {race: enforcer, side: 2, pilot: normal, at: [1, 7]}
      - {race: lobber, side: 2, pilot: normal, at: [1, 2]}
      - {race: corsair, side: 3, pilot: normal, at: [9, 6]}
      - {race: assessor, side: 3, pilot: normal, at: [9, 10]}
    medals: [{within: 5}]
  minefield:
    name: Undertow
    brief: The wrecker hauls you into the storm, and the lobbers do the rest.
    grid: &front |
      . . . . . . . ^ . . .
       . . . . . . ^ . . .
      . . $ . . . ^ . . . .
       . . . . . . . . . .
      . . . . . ^ . . . . .
       . . . . . . . . . .
      . . . . ^ . . . $ . .
       . . . ^ . . . . . .
      . . . ^ . . . . . . .
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 2]}
      - {race: wrecker, side: 2, pilot: hard, at: [5, 9]}
      - {race: lobber, side: 2, pilot: normal, at: [2, 10]}
      - {race: lobber, side: 2, pilot: normal, at: [9, 8]}
      - {race: keg, side: 2, pilot: normal, at: [7, 7]}
    medals: [{within: 5}]
  eviction:
    name: Eviction
    brief: Two homesteads, far apart, and you cannot stand in front of both.
    grid: *lane
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 4]}
      - {id: north, name: Top Farm, race: beacon, side: 1, pilot: none, shields: 90, speed: 0, at: [1, 4]}
      - {id: south, name: Bottom Farm, race: beacon, side: 1, pilot: none, shields: 90, speed: 0, at: [9, 4]}
      - {race: collector, side: 2, pilot: normal, at: [1, 10]}
      - {race: collector, side: 2, pilot: normal, at: [9, 10]}
      - {race: corsair, side: 2, pilot: normal, at: [5, 11]}
    win: [{turns: 6}, {defeated: 2}]
    lose: [{destroyed: north}, {destroyed: south}]
    medals: [{defeated: 2}]
  demolition:
    name: Demolition
    brief: The kegs are rolling toward the old lighthouse. Set them off somewhere else.
    grid: *wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 4]}
      - {id: lamp, name: Old Faithful, race: beacon, side: 1, pilot: none, shields: 120, speed: 0, at: [5, 1]}
      - {id: chief, race: corsair, side: 2, pilot: normal, at: [5, 10]}
      - {race: lobber, side: 2, pilot: normal, at: [8, 10], character: raider}
      - {race: keg, side: 2, pilot: normal, at: [1, 9], character: raider}
      - {race: keg, side: 2, pilot: normal, at: [9, 11], character: raider, arrives: 2}
      - {race: keg, side: 2, pilot: normal, at: [1, 11], character: raider, arrives: 3}
    win: [{turns: 6}, {defeated: 2}]
    lose: [{destroyed: lamp}]
    medals: [{destroyed: chief}]
  the-auditor:
    name: The Auditor
    brief: A quarter of every hit comes back to you. Fire, collisions and drones are not hits of yours.
    grid: *front
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 2]}
      - {name: Close Reading, race: auditor, side: 2, pilot: hard, at: [7, 10]}
      - {race: bouncer, side: 2, pilot: normal, at: [4, 8]}
      - {race: keg, side: 2, pilot: normal, at: [8, 7]}
    medals: [{within: 6}]
  partners:
    name: The Partners
    brief: One pulls you in, and the other fires all round.
    grid: *wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {name: Senior Partner, race: citadel, side: 2, pilot: hard, shields: 65, at: [5, 9]}
      - {name: Silent Partner, race: wrecker, side: 2, pilot: hard, shields: 50, at: [2, 8], plans: 3}
      - {race: skiff, side: 2, pilot: normal, at: [9, 9]}
    medals: [{within: 6}]
  holding-company:
    name: The Holding Company
    brief: It takes half the damage while a pylon stands. It fires a ring, then a barrage, and then launches a skiff.
    grid: *lane
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 1]}
      - {id: boss, name: Holding Company, race: carrier, side: 2, pilot: hard, boss: true, shields: 190, at: [5, 10],
         abilities: [in-trust], cycle: [ring, barrage, launch]}
      - {race: pylon, side: 2, pilot: normal, speed: 0, at: [3, 7]}
      - {race: pylon, side: 2, pilot: normal, speed: 0, at: [7, 7]}
      - {race: collector, side: 2, pilot: normal, at: [9, 11], arrives: 4}
    win: [{destroyed: boss}]
    medals: [{within: 9}]
    events:
      - *long-fight
      - turns: 0
        say:
          - {say: "You cannot harm me. I am held in trust by two entirely separate pylons.", speaker: trustee}
          - {say: "Then we start with the pylons.", speaker: ora}
      - ship: boss
        below: 85
        if: *still-fights
        say: Liquidate the subsidiaries. At that ship.
        speaker: trustee
        effects: [{spawn: keg, to: boss}, {spawn: keg, to: boss}, {give: furious, to: boss}]
  the-actuary:
    name: The Actuary
    brief: >-
      It has planned only for long range. Hits from within three hexes count twice. When it is hurt, it splits off copies of its long gun.
    grid: *front
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 2]}
      - {id: boss, name: The Actuary, race: calculator, side: 2, pilot: hard, boss: true, shields: 330, at: [7, 10],
         cycle: [long-gun, buckshot, lob]}
      - {race: bouncer, side: 2, pilot: normal, at: [4, 8]}
    win: [{destroyed: boss}]
    medals: [{within: 9}]
    events:
      - *long-fight
      - {turns: 0, say: I have calculated your life expectancy. Please do not be late., speaker: actuary}
      - ship: boss
        below: 170
        if: *still-fights
        say: An outlier. I shall spread the risk.
        speaker: actuary
        effects: [{spawn: assessor, at: [1, 11], side: 2}, {spawn: assessor, at: [9, 1], side: 2}]

  # The last act
  refinery:
    name: The Refinery
    brief: The station sits behind ice. It fires a ring, then a shell, and then its long gun.
    grid: *icefield
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {id: works, name: Number Four Works, race: station, side: 2, pilot: hard, at: [5, 10], plans: 2, cycle: [ring, lob, long-gun]}
      - {id: guard, race: enforcer, side: 2, pilot: normal, at: [3, 7]}
      - {race: notary, side: 2, pilot: normal, at: [7, 10]}
      - {race: lobber, side: 2, pilot: hard, at: [1, 10]}
    win: [{destroyed: works}]
    medals: [{destroyed: guard}, {within: 5}]
  moving-day:
    name: Moving Day
    brief: Forty families and a piano. Get them across the storm front.
    grid: *front
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [6, 2]}
      - {id: ark, name: Fresh Start, race: freighter, side: 1, pilot: none, shields: 170, at: [4, 1], route: [[4, 10]]}
      - {race: collector, side: 2, pilot: hard, at: [1, 10]}
      - {race: wrecker, side: 2, pilot: normal, at: [8, 8]}
      - {race: assessor, side: 2, pilot: normal, at: [9, 11]}
      - {race: keg, side: 2, pilot: normal, at: [1, 5], arrives: 3}
    win: [{ship: ark, reaches: [4, 10]}, {defeated: 2}]
    lose: [{destroyed: ark}]
    medals: [{defeated: 2}]
  gauntlet:
    name: The Gauntlet
    brief: The gate opens in five turns. It lies past two guns.
    grid: *rocks
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [1, 1], speed: 0}
      - {id: gun, name: Turnstile, race: station, side: 2, pilot: hard, shields: 40, at: [5, 6], plans: 2, cycle: [ring, lob]}
      - {name: Doorman, race: station, side: 2, pilot: hard, shields: 40, at: [7, 10], plans: 2, cycle: [lob, long-gun]}
      - {race: corsair, side: 2, pilot: normal, at: [9, 2]}
      - {race: bouncer, side: 2, pilot: normal, at: [1, 10], arrives: 2}
    win: [{ship: you, reaches: [9, 11]}, {turns: 5}]
    win_all: true
    medals: [{destroyed: gun}, {unhurt: you}]
  squatters:
    name: Squatters
    brief: Whoever holds the yard first owns it.
    grid: *wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {id: chief, race: enforcer, side: 2, pilot: hard, at: [5, 10]}
      - {race: lobber, side: 2, pilot: hard, at: [1, 9]}
      - {race: wrecker, side: 2, pilot: normal, at: [9, 9]}
      - {race: skiff, side: 2, pilot: normal, at: [9, 1], arrives: 3}
    win: [{side: 1, holds: [5, 6], for: 3}, {defeated: 2}]
    lose: [{side: 2, holds: [5, 6], for: 6}]
    medals: [{destroyed: chief}]
  bailiffs:
    name: The Old Guard
    brief: Three veterans, and each keeps you guessing.
    grid: *hoard
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {race: corsair, side: 2, pilot: hard, at: [1, 9]}
      - {race: enforcer, side: 2, pilot: hard, at: [5, 9]}
      - {race: wrecker, side: 2, pilot: hard, at: [9, 9]}
    medals: [{within: 5}]
  outgunned:
    name: Outgunned
    brief: Their citadel is too much for anyone. Break its two tenders, and it must withdraw.
    grid: *pit
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 3]}
      - {id: wall, name: Final Demand, race: citadel, side: 2, pilot: hard, shields: 110, at: [5, 9], plans: 2}
      - {id: hound, race: lobber, side: 2, pilot: hard, at: [2, 9]}
      - {id: tender, race: collector, side: 2, pilot: normal, at: [8, 9]}
    win: [{destroyed: hound}, {destroyed: tender}]
    win_all: true
    medals: [{within: 4}, {destroyed: wall}]
  cordon:
    name: Cordon
    brief: A line of long guns, with kegs rolling out in front.
    grid: *lane
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 1]}
      - {race: assessor, side: 2, pilot: hard, at: [1, 10]}
      - {race: assessor, side: 2, pilot: hard, at: [9, 10]}
      - {race: corsair, side: 2, pilot: hard, at: [5, 11]}
      - {race: keg, side: 2, pilot: normal, at: [3, 8]}
      - {race: keg, side: 2, pilot: normal, at: [7, 8]}
    medals: [{within: 5}]
  shredder:
    name: The Shredder
    brief: It will have eaten the evidence in eight turns.
    grid: *pit
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 3]}
      - {id: works, name: Clean Desk, race: station, side: 2, pilot: hard, shields: 60, at: [5, 9], plans: 2, cycle: [lob, ring]}
      - {id: guard, race: enforcer, side: 2, pilot: normal, at: [3, 7]}
      - {race: collector, side: 2, pilot: normal, at: [7, 8]}
    win: [{destroyed: works}]
    limit: 8
    medals: [{destroyed: guard}, {within: 4}]
  board-meeting:
    name: The Board Meeting
    brief: A foreman and an auditor, and a notary to take the minutes.
    grid: *rocks
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {name: Piece Rate, race: citadel, side: 2, pilot: hard, shields: 60, at: [3, 9], abilities: [whip]}
      - {name: Close Reading, race: auditor, side: 2, pilot: hard, shields: 50, at: [7, 10]}
      - {race: notary, side: 2, pilot: normal, at: [5, 11]}
    medals: [{within: 6}]
  liquidator:
    name: The Liquidator
    brief: It drops heavy shells from afar, and two enforcers keep you off it.
    grid: *front
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 2]}
      - {id: chief, name: Everything Must Go, race: citadel, side: 2, pilot: hard, at: [8, 10], weapons: [barrage], character: sniper}
      - {race: enforcer, side: 2, pilot: normal, shields: 26, at: [4, 8]}
      - {race: enforcer, side: 2, pilot: normal, shields: 26, at: [7, 7]}
    win: [{destroyed: chief}]
    medals: [{within: 5}]
  foreclosure:
    name: The Foreclosure
    brief: It fires a broadside, its great beam and a barrage. Then it opens its vents, and takes double damage.
    grid: *wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {id: boss, name: Foreclosure, race: dreadnought, side: 2, pilot: hard, boss: true, shields: 460, at: [5, 10], cycle: [broadside, writ, barrage, none]}
      - {race: notary, side: 2, pilot: normal, shields: 36, at: [2, 10]}
      - {id: escort, race: corsair, side: 2, pilot: hard, shields: 45, at: [1, 1]}
      - {id: muscle, race: enforcer, side: 2, pilot: hard, shields: 45, at: [9, 1]}
    win: [{destroyed: boss}]
    medals: [{within: 10}]
    events:
      - *long-fight
      - &friends-come
        turns: 0
        if: {variable: goodwill, at_least: 3}
        say: Look behind us. Half the frontier has come along.
        speaker: ora
        effects: [{spawn: gunboat, pilot: hard}, {spawn: gunboat, pilot: hard}]
      - &sabotage-tells
        turns: 0
        if: {variable: sabotage}
        say: Why is my flagship making that noise?
        speaker: chair
        effects: {give: marked, turns: 4, to: boss}
      - &debt-is-called
        turns: 0
        if: {variable: debt}
        say: I have bought your debt. It came with these two.
        speaker: chair
        effects: [{spawn: bouncer, to: boss}, {spawn: collector, to: boss}]
      - {turns: 3, say: Its vents are open. Hit it with everything!, speaker: ora}
      - ship: boss
        below: 300
        if: *still-fights
        say: This will go on your record. Escort!
        speaker: chair
        arrives: escort
        effects: {give: sealed, turns: 1, to: boss}
      - ship: boss
        below: 150
        if: *still-fights
        say: Sell the lifeboats. Put everything into the guns.
        speaker: chair
        arrives: muscle
        effects: [{give: furious, to: boss}, {give: sealed, turns: 1, to: boss}]
  the-takeover:
    name: The Takeover
    brief: The Chair has come for the last free dock. It fires its great beam, then buckshot, and then rolls out a keg.
    grid: *lane
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 4]}
      - {id: home, name: Free Dock, race: beacon, side: 1, pilot: none, shields: 460, speed: 0, at: [5, 1]}
      - {id: boss, name: Acquisition, race: raider, side: 2, pilot: hard, boss: true, shields: 420, at: [5, 11], cycle: [writ, buckshot, chute]}
      - {race: corsair, side: 2, pilot: normal, shields: 40, at: [1, 9]}
      - {id: second, race: collector, side: 2, pilot: hard, shields: 45, at: [9, 11]}
      - {id: third, race: lobber, side: 2, pilot: hard, shields: 40, at: [1, 11]}
    win: [{destroyed: boss}]
    lose: [{destroyed: home}]
    medals: [{within: 9}]
    events:
      - *long-fight
      - *friends-come
      - *sabotage-tells
      - *debt-is-called
      - {turns: 0, say: "She is not even looking at us. Get between her and the dock!", speaker: ora}
      - ship: boss
        below: 280
        if: *still-fights
        say: I am improving my offer.
        speaker: chair
        arrives: second
        effects: {give: sealed, turns: 1, to: boss}
      - ship: boss
        below: 140
        if: *still-fights
        say: If I cannot own it, nobody will live in it.
        speaker: chair
        arrives: third
        effects: [{give: furious, to: boss}, {give: sealed, turns: 1, to: boss}]
  the-vault:
    name: The Vault
    brief: In fourteen turns it jumps away with the deeds. When it is hurt, it puts out a pylon to shield it.
    grid: *rocks
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {id: boss, name: Offshore, race: vault, side: 2, pilot: hard, boss: true, shields: 350, at: [5, 10],
         abilities: [in-trust], cycle: [broadside, ring, launch]}
      - {race: corsair, side: 2, pilot: hard, shields: 45, at: [8, 8]}
      - {id: first-lock, race: pylon, side: 2, pilot: hard, speed: 0, at: [3, 6]}
      - {id: second-lock, race: pylon, side: 2, pilot: hard, speed: 0, at: [7, 6]}
    win: [{destroyed: boss}]
    limit: 14
    medals: [{within: 10}]
    events:
      - *long-fight
      - *friends-come
      - *sabotage-tells
      - *debt-is-called
      - {turns: 0, say: I do not need to win. I only need to be somewhere else., speaker: chair}
      - {turns: 10, say: Its drive is nearly charged. Four more turns!, speaker: ora}
      - ship: boss
        below: 240
        if: *still-fights
        say: Move the assets behind something.
        speaker: chair
        arrives: first-lock
      - ship: boss
        below: 120
        if: *still-fights
        say: Lock everything. Lock the locks!
        speaker: chair
        arrives: second-lock
        effects: {give: furious, to: boss}

  # Choices lead to these.
  dust-up:
    name: Dust-Up
    brief: The auctioneer has guards.
    grid: *hoard
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {race: bouncer, side: 2, pilot: normal, at: [3, 8]}
      - {race: lobber, side: 2, pilot: normal, at: [7, 9]}
  strikebreakers:
    name: Strikebreakers
    brief: Keep them off the riveters' barge.
    grid: *lane
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 3]}
      - {id: barge, name: Tools Down, race: freighter, side: 1, pilot: none, shields: 160, speed: 0, at: [5, 2]}
      - {race: bouncer, side: 2, pilot: normal, at: [3, 10]}
      - {race: collector, side: 2, pilot: normal, at: [5, 10]}
      - {race: enforcer, side: 2, pilot: normal, at: [8, 10]}
    lose: [{destroyed: barge}]
  stray:
    name: Hard Words
    brief: Talking is over.
    grid: *front
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [3, 2]}
      - {race: corsair, side: 2, pilot: normal, shields: 40, at: [3, 10]}
      - {race: enforcer, side: 2, pilot: normal, at: [7, 8]}
      - {race: assessor, side: 2, pilot: normal, shields: 24, at: [9, 11]}
  collection:
    name: Collection Day
    brief: They have stopped being polite.
    grid: *wells
    ships:
      - {id: you, race: harrier, side: 1, pilot: player, at: [5, 2]}
      - {race: collector, side: 2, pilot: hard, shields: 45, at: [2, 9], plans: 2}
      - {race: collector, side: 2, pilot: hard, shields: 45, at: [8, 9], plans: 2}
      - {race: wrecker, side: 2, pilot: hard, shields: 50, at: [5, 10]}
