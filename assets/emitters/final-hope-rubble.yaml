kind: emitter
version: 1
count: 14
time: [0.35, 0.75]
velocity: [60, 230]
angle: 90
spread: 260
gravity: [0, -420]
drag: 2
fade: 0.35
size: [4, 11]
glow: false
