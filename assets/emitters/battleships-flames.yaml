kind: emitter
version: 1
count: 26
time: [0.3, 0.7]
velocity: [10, 42]
angle: 80
spread: 90
gravity: [10, 25]
colour: ["#ffe9a0", "#ff8a2a", "#8a1c10"]
size: [4, 11]
