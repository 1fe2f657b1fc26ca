kind: emitter
version: 1
count: 45
time: [0.3, 0.6]
velocity: [10, 70]
spread: 130
drag: 3
size: [3, 7]
glow: false
