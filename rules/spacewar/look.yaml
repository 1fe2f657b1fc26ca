# How a battle looks and sounds wherever its theme says nothing else.
kind: spacewar-rules
version: 1

board:
  backdrop: ../../assets/images/nebula.jpg
  ground: "#070b18"
  grid: "#6f8fd0"
  ink: "#e8ecf8"
  reach: "#35d6f2"
  jump: "#b48cff"
  threat: "#ff6b6b"
  aim: "#86f7b5"
  # The player's own first, and then warm ones for enemies.
  sides: ["#35d6f2", "#ff8a5c", "#ff7ad9", "#ffe24d", "#ff4d5e", "#e0b48a",
          "#ffb0b8", "#d98a1f", "#d9578c", "#fff0b0", "#c9603c", "#c8b84a"]
  retro: false

phasers: "#ffb347"
torpedo: "#ff7a45"

sounds:
  phasers: ../../assets/sounds/phasers.wav
  torpedo: ../../assets/sounds/torpedo.wav
  hit: ../../assets/sounds/hit.wav
  intercept: ../../assets/sounds/intercept.wav
  collision: ../../assets/sounds/collision.wav
  explosion: ../../assets/sounds/explosion.wav
  cloak: ../../assets/sounds/cloak.wav
  jump: ../../assets/sounds/jump.wav
  regeneration: ../../assets/sounds/regeneration.wav
  engines: ../../assets/sounds/engines.wav
  victory: ../../assets/sounds/victory.wav
  defeat: ../../assets/sounds/defeat.wav

groups:
  random:
    name: Random

captains: [Adair, Brandt, Corvin, Dace]
ships: [Venture, Meridian, Far Cry, Long Odds]
draw_quote: The stars keep no score. Nobody holds the field today.
