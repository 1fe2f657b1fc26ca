# The rules that every theme starts from. A theme changes any of them by
# repeating the keys it cares about. See docs/themes.md.
kind: spacewar-rules
version: 1

rules:
  field:
    rows: 14
    columns: 11
    hex_width: 14
    hex_height: 10
    left: 9
    right: 11
    top: 22
    bottom: 8
  ship:
    shields: 100
    phasers: 20
    torpedo: 30
    engine: 5
    speed: 2
    speed_change: 2
    size: 9
    collision_damage: 10
  turn: {ticks: 90, seconds: 3, jump_tick: 11, glimpse_ticks: 5, limit: 200}
  phasers: {tick: 41, pulses: 5, width: 2}
  torpedo: {tick: 6, speed: 3, size: 3}
  explosion: {damage: 30, radius: 1}
  sentry: {shields: 200, torpedo: 30}
  points: {damage: 2, friendly_fire: 2, victory: 500, rank_step: 100}
  upgrades:
    per_rank: 5
    shields: {step: 10, most: 360}
    phasers: {step: 5, most: 100}
    torpedo: {step: 5, most: 120}
    engine: {step: 1, most: 10}
  ranks:
    - id: cadet
      name: Cadet
      xp: 0
      bot: easy
      insignia: ../../assets/images/insignia/1.png
    - id: ensign
      name: Ensign
      xp: 1500
      bot: easy
      insignia: ../../assets/images/insignia/2.png
    - id: lieutenant jg
      name: Lieutenant JG
      xp: 5000
      bot: normal
      insignia: ../../assets/images/insignia/3.png
    - id: lieutenant
      name: Lieutenant
      xp: 12000
      bot: normal
      insignia: ../../assets/images/insignia/4.png
    - id: commander
      name: Commander
      xp: 25000
      bot: normal
      insignia: ../../assets/images/insignia/5.png
    - id: captain
      name: Captain
      xp: 50000
      bot: normal
      insignia: ../../assets/images/insignia/6.png
    - id: commodore
      name: Commodore
      xp: 100000
      bot: hard
      insignia: ../../assets/images/insignia/7.png
    - id: rear admiral
      name: Rear Admiral
      xp: 200000
      bot: hard
      insignia: ../../assets/images/insignia/8.png
    - id: vice admiral
      name: Vice Admiral
      xp: 350000
      bot: hard
      insignia: ../../assets/images/insignia/9.png
    - id: admiral
      name: Admiral
      xp: 550000
      bot: hard
      insignia: ../../assets/images/insignia/10.png
    - id: fleet admiral
      name: Fleet Admiral
      xp: 800000
      bot: hard
      insignia: ../../assets/images/insignia/11.png

# Their numbers are those above, unless a theme gives others here.
weapons:
  phasers: {name: Phasers}
  torpedo: {name: Torpedo}

abilities:
  ablative:
    name: Ablative Armour
    when: idle
    damage_taken: 0.5
  cloaking:
    name: Cloak
    when: idle
    cloak: true
    damage_taken: 2
  acceleration:
    name: Rapid Acceleration
    when: idle
    speed_change: 4
  regeneration:
    name: Regeneration
    when: idle
    regeneration: 5
  teleportation:
    name: Jump Drive
    when: idle
    jump: true

# How a ship that shows its plans chooses them.
characters:
  charger:
    name: Charger
    description: Flies straight at you, and rams if it can.
    distance: 0
    rams: 1
  sniper:
    name: Sniper
    description: Keeps its distance, and backs away when you close in.
    distance: 6
  herder:
    name: Herder
    description: Fires where you would dodge to.
    cuts_off: 1
  raider:
    name: Raider
    description: Goes for whatever you must protect.
    raids: 1
  guardian:
    name: Guardian
    description: Stays by its leader, to shield and mend it.
    guards: 1
