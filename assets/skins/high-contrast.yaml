kind: skin
version: 1
name: High contrast
ground: "#000000"
panel: "#000000"
control: "#141414"
edge: "#ffffff"
text: "#ffffff"
muted: "#e0e0e0"
accent: "#ffe600"
on_accent: "#000000"
good: "#4dff88"
warning: "#ffd24d"
danger: "#ff9494"
accents:
  spacewar: "#4df0ff"
  words: "#ffc04d"
  battleships: "#4dffc8"
  hangman: "#ffff66"
  final-hope: "#dbb3ff"
radius: 4
edge_width: 2
high_contrast: true
