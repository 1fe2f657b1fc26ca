kind: emitter
version: 1
count: 46
time: [0.3, 0.8]
velocity: [20, 75]
drag: 2
size: [2, 6]
