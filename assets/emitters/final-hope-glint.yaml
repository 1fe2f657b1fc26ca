kind: emitter
version: 1
count: 12
time: [0.2, 0.45]
velocity: [50, 150]
drag: 4
size: [3, 6]
