# The foam behind a ship under sail.
kind: emitter
version: 1
count: 70
time: [0.6, 1.1]
velocity: [6, 18]
spread: 130
drag: 1.5
colour: ["#e8f7fb", "#8fc6d8"]
size: [2, 5]
glow: false
