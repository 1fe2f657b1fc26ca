kind: emitter
version: 1
count: 260
time: [0.2, 0.5]
velocity: [2, 16]
colour: ["#ffffff", "#909090"]
size: [3, 7]
