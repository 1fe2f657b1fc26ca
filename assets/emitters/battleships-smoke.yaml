kind: emitter
version: 1
count: 30
time: [0.7, 1.5]
velocity: [8, 50]
gravity: [16, 24]
drag: 1.8
colour: ["#4a4442", "#22252c"]
size: [8, 20]
glow: false
