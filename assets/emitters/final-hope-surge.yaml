kind: emitter
version: 1
count: 700
time: [0.7, 1.8]
velocity: [90, 720]
gravity: [0, -90]
drag: 1.5
colour: ["#ffffff", "#ffd27a", "#b070ff"]
fade: 0.6
size: [3, 8]
