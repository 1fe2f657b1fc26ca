kind: emitter
version: 1
count: 60
time: [0.4, 0.9]
velocity: [4, 30]
gravity: [0, -90]
drag: 2
colour: "#f4f6ee"
fade: 0.8
size: [1.5, 3]
glow: false
