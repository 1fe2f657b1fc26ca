kind: emitter
version: 1
count: 140
time: [1.2, 2.2]
velocity: [90, 380]
angle: 90
spread: 130
gravity: [0, -260]
drag: 1.1
colour: ["#fff2c0", "#ffc857", "#ff8a5c"]
fade: 0.5
size: [3, 7]
glow: false
