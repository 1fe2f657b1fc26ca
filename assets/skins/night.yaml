kind: skin
version: 1
name: Night
backdrop: ../images/night.jpg
ground: "#0b1020"
panel: "#151c33"
control: "#222c4d"
edge: "#34416b"
text: "#e8ecf8"
muted: "#9aa5c4"
accent: "#8fa8ff"
on_accent: "#081020"
good: "#5be39a"
warning: "#ffc857"
danger: "#ff8585"
accents:
  spacewar: "#35d6f2"
