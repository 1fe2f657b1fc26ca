kind: emitter
version: 1
count: 22
time: [0.5, 0.9]
velocity: [15, 45]
gravity: [0, 70]
colour: ["#d8ffe8", "#5be39a"]
size: [3, 6]
