# A skin: the colours of menus and panels. Choose it in the settings, then
# change a colour and save. A colour needs its quotes.
kind: skin
version: 1
name: Example

ground: "#10201a"      # behind everything; add `backdrop: picture.jpg` for a picture
panel: "#18302a"
control: "#23443a"     # buttons and fields
edge: "#3c6a5a"

# Keep these bright enough to read on the colours above.
text: "#eef8f0"
muted: "#a8c8b8"
accent: "#ffd166"
on_accent: "#10201a"   # text on the accent
good: "#7ef0a8"
warning: "#ffd166"
danger: "#ff9c9c"

accents:               # for single games; the others use `accent`
  spacewar: "#7fe0f0"
radius: 14             # 0 makes corners square
