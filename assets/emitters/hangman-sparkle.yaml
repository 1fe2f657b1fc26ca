kind: emitter
version: 1
count: 16
time: [0.35, 0.8]
velocity: [50, 170]
gravity: [0, -120]
drag: 3
colour: ["#ffffff", "#f8e978", "#ffb3de"]
fade: 0.6
size: [2.5, 5.5]
glow: false
