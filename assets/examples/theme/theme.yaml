# A SpaceWar theme. Change something and save: the running game picks it up.
kind: theme
version: 1
name: Example
description: Two races to start from.
extends: base                  # brings the sentry gun

# Any number of the rules can be changed here.
rules:
  field: {rows: 12, columns: 10}

# Your own abilities. ablative, cloaking, acceleration, regeneration and
# teleportation exist already.
abilities:
  tail-wind:
    name: Tail Wind
    when: always               # or idle, or attacking
    speed_change: 3
    damage_taken: 1.2

races:
  comet:
    name: Comet
    picture: comet.png         # pointing up, on a clear background, of any size
    abilities: [tail-wind]
    phasers: "#8fd3ff"         # a colour needs its quotes
    captains: [Flint, Ember]
    ships: [Long Period, Dirty Snowball]
    victory_quote: See you in seventy-six years.
  shade:
    name: Shade
    picture: shade.png
    abilities: [cloaking]
    phasers: "#ff7ad9"
