# Powder smoke behind a cannon ball.
kind: emitter
version: 1
count: 60
time: [0.3, 0.7]
velocity: [2, 12]
drag: 2
colour: ["#e6e2d8", "#8d9298"]
size: [3, 7]
glow: false
