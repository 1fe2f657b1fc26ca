kind: emitter
version: 1
count: 22
time: [0.5, 1.2]
velocity: [30, 150]
drag: 2.5
colour: ["#ffffff", "#ffd27a", "#ffb340"]
size: [3, 7]
