kind: emitter
version: 1
count: 28
time: [0.2, 0.6]
velocity: [40, 170]
drag: 3
colour: ["#ffffff", "#ffd27a", "#ff7a45"]
size: [2, 5]
