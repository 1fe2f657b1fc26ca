# Nine pixels by nine, black on white, as on a handheld with a 160 × 160 screen.
kind: theme
version: 1
name: Pocket Fleet
description: Black on white and nine pixels wide, as on an old handheld.
order: 30

board:
  backdrop: null
  ground: "#ffffff"
  grid: "#808080"
  ink: "#000000"
  reach: "#505050"
  jump: "#303030"
  threat: "#000000"
  aim: "#000000"
  sides: ["#000000", "#585858", "#303030", "#707070"]
  retro: true

phasers: "#000000"
torpedo: "#000000"

sounds:
  phasers: sounds/zap.wav
  torpedo: sounds/pew.wav
  hit: sounds/tick.wav
  intercept: sounds/tick.wav
  collision: sounds/crunch.wav
  explosion: sounds/crunch.wav
  cloak: sounds/warble.wav
  jump: sounds/warble.wav
  regeneration: sounds/blip.wav
  engines: sounds/blip.wav
  victory: sounds/win.wav
  defeat: sounds/lose.wav

draw_quote: Battery low. Nobody wins.

sentry:
  name: Turret
  picture: ships/turret.png
  plate: "#ffffff"
  ships: [Turret A, Turret B]

races:
  brick:
    name: Brick
    picture: ships/brick.png
    victory_picture: victory/brick.png
    plate: "#ffffff"
    abilities: [ablative]
    faction: The Brick Union
    victory_quote: Still square. Still here.
    captains: [Mason, Hod, Lintel, Quoin]
    ships: [Block 1, Paperweight, Doorstop, Cornerstone]
  blink:
    name: Blink
    picture: ships/blink.png
    cloaked_picture: ships/blink-cloaked.png
    victory_picture: victory/blink.png
    plate: "#ffffff"
    abilities: [cloaking]
    faction: The Blink Society
    victory_quote: Your screen is fine. We were simply not on it.
    captains: [Dither, Flicker, Ghosting, Dim]
    ships: [Dead Pixel, Low Contrast, Screen Saver, Blank Page]
  dart:
    name: Dart
    picture: ships/dart.png
    victory_picture: victory/dart.png
    plate: "#ffffff"
    abilities: [acceleration]
    faction: The Dart League
    victory_quote: One tap, and done.
    captains: [Stylus, Swipe, Jot, Dash]
    ships: [Quick Note, Shorthand, Hot Key, Fast Scroll]
  mender:
    name: Mender
    picture: ships/mender.png
    victory_picture: victory/mender.png
    plate: "#ffffff"
    abilities: [regeneration]
    faction: The Menders' Guild
    victory_quote: Have you tried turning yourself off and on again?
    captains: [Patch, Solder, Spare, Reset]
    ships: [Backup, Fresh Cells, Undo, Warranty]
  hopper:
    name: Hopper
    picture: ships/hopper.png
    victory_picture: victory/hopper.png
    plate: "#ffffff"
    abilities: [teleportation]
    faction: The Hopper Ring
    victory_quote: Cut from there. Pasted here.
    captains: [Goto, Skip, Tab, Return]
    ships: [Clipboard, Page Down, Bookmark, Next Item]
