kind: emitter
version: 1
count: 70
time: [0.35, 0.95]
velocity: [15, 125]
drag: 3
colour: ["#ffe6a0", "#ff9a30", "#d8381a", "#40100c"]
size: [6, 18]
glow: false
