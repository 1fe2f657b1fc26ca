kind: emitter
version: 1
count: 110
time: [0.3, 0.75]
velocity: [15, 125]
angle: 90
spread: 130
gravity: [0, -260]
drag: 1.6
colour: ["#ffffff", "#bfeaff", "#58a8d0"]
size: [2, 7]
glow: false
