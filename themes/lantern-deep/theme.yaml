kind: theme
version: 1
name: The Lantern Deep
description: Living ships in a drowned nebula. Some of their gifts work even as they fire.
order: 20
borrow: [base/sentry]

rules:
  field: {rows: 13, columns: 12}

board:
  backdrop: backdrop.jpg
  ground: "#04120f"
  grid: "#5fc0b0"
  reach: "#4df0c8"
  sides: ["#4df0c8", "#ffb05c", "#ff8ad0", "#ff6b5c"]

sounds:
  phasers: sounds/song.wav
  torpedo: sounds/bubble.wav

draw_quote: The lights go out one by one, and the current carries off the rest.

abilities:
  ablative: {name: Closed Shell}
  cloaking: {name: Lights Out}
  acceleration: {name: Ink Jet}
  teleportation: {name: Undertow}
  frenzy:
    name: Frenzy
    description: It smells blood and forgets to be careful.
    when: attacking
    damage_dealt: 1.35
    damage_taken: 1.2
  symbiosis:
    name: Symbiosis
    description: Tiny lodgers mend it without ever resting.
    when: always
    regeneration: 1
  slipstream:
    name: Slipstream
    description: It rides its own wake.
    when: always
    speed_change: 3

races:
  nautilid:
    name: Nautilid
    picture: ships/nautilid.png
    victory_picture: victory/nautilid.jpg
    abilities: [ablative, regeneration]
    phasers: "#ffc98a"
    torpedo: "#ffe0b8"
    faction: The Spiral Court
    victory_quote: We have added a chamber for your memory. It is a small one.
    captains: [Old Whorl, Nacre, Septa Moll, Umbo, Cowrie Lune, Siphon Gray]
    ships: [Ninth Chamber, Slow Tide, Pearl of Patience, Shut Door, Long Calm, Deep Keep]
  angler:
    name: Angler
    picture: ships/angler.png
    cloaked_picture: ships/angler-cloaked.png
    victory_picture: victory/angler.jpg
    abilities: [cloaking, acceleration]
    phasers: ["#f4ff9a", "#9affc8"]
    torpedo: "#f4ff9a"
    faction: The Lamplighters
    victory_quote: Such a pretty light, was it not? Everyone says so.
    captains: [Mother Glim, Esca, Wick Mawley, Gloam, Tallow Finn, Lurelle]
    ships: [Come Closer, Night Light, False Dawn, Warm Welcome, Little Spark, Wide Smile]
  razorfin:
    name: Razorfin
    picture: ships/razorfin.png
    victory_picture: victory/razorfin.jpg
    abilities: [frenzy]
    phasers: "#ff5c5c"
    torpedo: "#ff8a70"
    faction: The Red Shoal
    victory_quote: Was that all of you? We had only just begun to eat.
    captains: [Skarn, Rip Tully, Gash Morrow, Serra, Kroy Dent, Mako Vane]
    ships: [First Bite, Red Water, Third Row, Never Still, Bad Manners, Appetite]
  medusan:
    name: Medusan
    picture: ships/medusan.png
    victory_picture: victory/medusan.jpg
    abilities: [symbiosis, teleportation]
    phasers: ["#ff8ad0", "#d08aff", "#8ab0ff", "#d08aff", "#ff8ad0"]
    torpedo: "#ffb8e6"
    faction: The Great Bloom
    victory_quote: We bear you no grudge. We have nowhere to keep one.
    captains: [Aurelle, Many-as-One, Velum, Ephyra Sol, Cyanea, Drift Ninety]
    ships: [Soft Answer, Glass Bell, Trailing Veil, Moon Garden, Idle Thought, Kind Regards]
  mantle:
    name: Mantle
    picture: ships/mantle.png
    victory_picture: victory/mantle.jpg
    abilities: [slipstream]
    phasers: "#6fb8ff"
    torpedo: "#b8dcff"
    faction: The Wide Wings
    victory_quote: You fought the current. We asked it where it was going.
    captains: [Alar, Mobula Ren, Sweep, Tessaly Gale, Biros, Skye Fathom]
    ships: [Broad Shadow, Easy Turn, Blue Kite, Upwelling, Long Glide, Open Water]

groups:
  hunters:
    name: Random hunter
    races: [angler, razorfin, mantle]
