kind: emitter
version: 1
count: 90
time: [0.4, 0.8]
velocity: [70, 190]
angle: 90
spread: 110
gravity: [0, -260]
fade: 0.6
size: [3, 6]
