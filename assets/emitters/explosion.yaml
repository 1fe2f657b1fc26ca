kind: emitter
version: 1
count: 260
time: [0.4, 1.3]
velocity: [10, 210]
drag: 2.6
colour: ["#fff6d8", "#ffb347", "#e8482a", "#501828"]
size: [3, 14]
