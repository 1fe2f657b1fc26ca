kind: emitter
version: 1
count: 190
time: [0.25, 0.6]
velocity: [20, 130]
spread: 70
drag: 3
colour: ["#ffffff", "#d0c0ff", "#7060c0"]
size: [3, 8]
