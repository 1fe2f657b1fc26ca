kind: emitter
version: 1
count: 60
time: [0.3, 0.7]
velocity: [60, 340]
drag: 4.5
size: [3, 7]
