kind: emitter
version: 1
count: 110
time: [0.35, 0.8]
velocity: [12, 36]
angle: 180
spread: 30
drag: 1.5
colour: ["#ffffff", "#a0a0a0"]
size: [4, 8]
