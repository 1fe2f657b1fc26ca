kind: emitter
version: 1
count: 12
time: [0.6, 1.2]
velocity: [25, 90]
drag: 1.5
colour: ["#ffffff", "#c8c8c8", "#707070"]
size: [3, 7]
