kind: skin
version: 1
name: Light
ground: "#e3e8f4"
panel: "#fbfcff"
control: "#e6ebf7"
edge: "#b4bfda"
text: "#141b31"
muted: "#4c5878"
accent: "#3049c0"
on_accent: "#ffffff"
good: "#0c6e3c"
warning: "#825200"
danger: "#b3202e"
accents:
  spacewar: "#00647e"
