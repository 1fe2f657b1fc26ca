# What python -m scripts.assets.make_art paints this theme's pictures from. The game does not read it.
nebula: ["#b8622a", "#1c6f9c", "#5a35a0"]
terrain: [asteroid, ice, nebula, well, storm, dock, cargo, slag]
ships:
  harrier:
    victory: ["#5fe6ff", "#2f7fc8", "#20a0b0"]
    parts:
      - {oval: [20, 80, 9, 14], glow: "#6fe4ff"}
      - {plate: [10, -6, 92, -40, 96, -22, 58, 42, 12, 56], colour: "#5f7fa8"}
      - {plate: [58, -12, 88, -28, 60, 22, 46, 26], colour: "#f0f4fb"}
      - {line: [90, -64, 92, -30], colour: "#dbe4f5", width: 5}
      - {plate: [10, 30, 30, 30, 30, 76, 10, 76], colour: "#44526e"}
      - {plate: [0, -104, 7, -70, 20, -10, 17, 52, 0, 66], colour: "#e3ebf8"}
      - {line: [0, -96, 0, -48], glow: "#7df3ff", width: 4}
      - {curve: [0, -34, 11, -14, 9, 18, 0, 22], colour: "#16355c"}
  bulwark:
    victory: ["#ffb057", "#a8642a", "#28608f"]
    parts:
      - {oval: [26, 90, 14, 10], glow: "#ffb057"}
      - {line: [50, -32, 94, -38], colour: "#c9cfdb", width: 9}
      - {line: [50, 4, 98, 4], colour: "#c9cfdb", width: 9}
      - {line: [50, 40, 94, 46], colour: "#c9cfdb", width: 9}
      - {plate: [30, -58, 70, -48, 74, 58, 30, 72], colour: "#6c6660"}
      - {plate: [0, -94, 30, -94, 52, -62, 52, 70, 42, 88, 0, 88], colour: "#b4aa9a"}
      - {plate: [0, -86, 26, -86, 42, -62, 0, -54], colour: "#e58a2e"}
      - {plate: [0, -36, 24, -36, 30, 46, 0, 58], colour: "#7c766e"}
      - {line: [0, -100, 0, -30], colour: "#3b3f4c", width: 11}
      - {plate: [0, 4, 14, 4, 14, 20, 0, 20], glow: "#ffd9a0"}
  longbow:
    victory: ["#b9a0ff", "#5a45c9", "#2f6fd0"]
    parts:
      - {oval: [0, 92, 13, 10], glow: "#b9a0ff"}
      - {curve: [4, 22, 52, 14, 96, 52, 100, 84, 100, 84, 60, 46, 4, 58], colour: "#7a6cb8"}
      - {line: [96, 78, 10, 80], glow: "#cdbdff", width: 2}
      - {plate: [6, -106, 15, -98, 19, 30, 6, 30], colour: "#d8dbee"}
      - {line: [0, -92, 0, 20], glow: "#b9a0ff", width: 5}
      - {plate: [0, -30, 25, -30, 25, -18, 0, -18], colour: "#4a4470"}
      - {plate: [0, 8, 22, 14, 30, 52, 16, 88, 0, 88], colour: "#b8b6da"}
      - {oval: [0, 48, 10, 16], colour: "#241c4c"}
  weaver:
    victory: ["#8dffc4", "#20a070", "#8a35a0"]
    parts:
      - {line: [16, -14, 62, -46, 54, -94], colour: "#8fb5a4", width: 9}
      - {line: [20, 4, 84, -6, 96, -44], colour: "#8fb5a4", width: 8}
      - {line: [20, 22, 76, 44, 88, 84], colour: "#8fb5a4", width: 8}
      - {oval: [54, -92, 7, 7], glow: "#8dffc4"}
      - {oval: [96, -44, 6, 6], glow: "#8dffc4"}
      - {oval: [0, 50, 42, 46], colour: "#2f7f62"}
      - {oval: [19, 58, 8, 8], glow: "#ff6b8a"}
      - {oval: [0, 78, 8, 8], glow: "#ff6b8a"}
      - {curve: [0, -72, 24, -46, 32, 2, 18, 30, 0, 32], colour: "#bfe3d2"}
      - {oval: [0, -24, 10, 16], glow: "#8dffc4"}
  grappler:
    victory: ["#ff8f66", "#c9355a", "#8a5522"]
    parts:
      - {oval: [30, 88, 15, 12], glow: "#ff8f66"}
      - {plate: [26, 8, 62, -14, 64, -58, 30, -98, 78, -82, 96, -44, 86, 18, 40, 48], colour: "#d2483f"}
      - {plate: [66, -52, 48, -82, 74, -74, 86, -46], colour: "#f4d35e"}
      - {oval: [70, 6, 13, 13], colour: "#50535f"}
      - {plate: [14, 40, 48, 40, 46, 84, 14, 84], colour: "#50535f"}
      - {plate: [0, -44, 26, -44, 42, -8, 36, 58, 0, 68], colour: "#e9dfd6"}
      - {line: [12, -62, 11, -40], colour: "#50535f", width: 8}
      - {oval: [0, 12, 19, 19], colour: "#5c2428"}
      - {oval: [0, 12, 9, 9], glow: "#ffd0f2"}
  kiln:
    victory: ["#9dff6b", "#c98a22", "#3f7f35"]
    parts:
      - {oval: [44, 86, 13, 11], glow: "#c8ff8a"}
      - {plate: [44, -44, 82, -30, 82, 56, 60, 82, 30, 82], colour: "#8a7a3a"}
      - {line: [62, -16, 80, -10], colour: "#2b2a22", width: 6}
      - {line: [62, 10, 80, 16], colour: "#2b2a22", width: 6}
      - {line: [62, 36, 80, 42], colour: "#2b2a22", width: 6}
      - {plate: [0, -96, 22, -96, 40, -56, 0, -40], colour: "#e0c24a"}
      - {oval: [0, 6, 60, 62], colour: "#77808a"}
      - {oval: [0, 6, 39, 40], colour: "#2c3136"}
      - {oval: [0, 6, 23, 24], glow: "#9dff6b"}
      - {line: [0, -88, 0, -62], colour: "#2b2a22", width: 7}
  sentry:
    parts:
      - {plate: [0, -92, 14, -84, 20, -30, 0, -30], colour: "#7d8696", turns: 3}
      - {oval: [0, 0, 48, 48], colour: "#aab2c2"}
      - {oval: [0, 0, 28, 28], colour: "#333a4a"}
      - {oval: [0, 0, 13, 13], glow: "#ffe27a"}
  # The expedition's own.
  corsair:
    parts:
      - {oval: [14, 78, 8, 16], glow: "#b6f05a"}
      - {curve: [8, -20, 48, 6, 92, 92, 92, 92, 44, 46, 8, 52], colour: "#3f8f7a"}
      - {line: [30, 14, 80, 76], glow: "#b6f05a", width: 3}
      - {plate: [6, -62, 40, -40, 38, -30, 6, -38], colour: "#3f8f7a"}
      - {curve: [0, -106, 12, -50, 22, 30, 14, 72, 0, 72], colour: "#e2f1e8"}
      - {oval: [0, -8, 8, 22], colour: "#123c3a"}
  citadel:
    parts:
      - {line: [0, -60, 0, -102], colour: "#c9cfdb", width: 11, turns: 8}
      - {plate: [0, -82, 36, -82, 82, -36, 82, 36, 36, 82, 0, 82], colour: "#56688c"}
      - {plate: [0, -58, 26, -58, 58, -26, 58, 26, 26, 58, 0, 58], colour: "#b7c3da"}
      - {plate: [0, -76, 22, -44, 0, -44], colour: "#f4d35e"}
      - {oval: [0, 0, 30, 30], colour: "#2a3450"}
      - {oval: [0, 0, 15, 15], glow: "#7df3ff"}
  wraith:
    parts:
      - {oval: [0, 62, 20, 8], glow: "#c79bff"}
      - {plate: [0, -100, 96, 58, 62, 78, 36, 48, 0, 66], colour: "#4b4470"}
      - {plate: [0, -76, 40, 30, 0, 46], colour: "#7d72ad"}
      - {line: [10, -70, 86, 56], glow: "#c79bff", width: 3}
      - {plate: [0, -24, 10, 6, 0, 16], glow: "#ffb057"}
  skiff:
    parts:
      - {oval: [0, 66, 14, 14], glow: "#ffe27a"}
      - {plate: [16, -4, 62, 30, 62, 60, 16, 44], colour: "#b8762e"}
      - {line: [0, -84, 0, -40], colour: "#50535f", width: 9}
      - {curve: [0, -62, 26, -34, 30, 30, 16, 60, 0, 60], colour: "#f1d9a6"}
      - {oval: [0, -12, 13, 17], colour: "#24405c"}
  freighter:
    parts:
      - {oval: [18, 94, 11, 8], glow: "#9fd0ff"}
      - {plate: [0, -80, 10, -80, 10, 80, 0, 80], colour: "#50535f"}
      - {plate: [12, -52, 54, -52, 54, -16, 12, -16], colour: "#c4573f"}
      - {plate: [12, -10, 54, -10, 54, 26, 12, 26], colour: "#3f7fb8"}
      - {plate: [12, 32, 54, 32, 54, 66, 12, 66], colour: "#d8b44a"}
      - {plate: [0, 72, 34, 72, 30, 92, 0, 92], colour: "#aab2c2"}
      - {curve: [0, -104, 24, -92, 32, -60, 0, -58], colour: "#dfe4ee"}
      - {plate: [0, -90, 14, -86, 16, -76, 0, -76], colour: "#24405c"}
  station:
    parts:
      - {line: [0, 0, 0, -92], colour: "#7d8696", width: 10, turns: 6}
      - {plate: [0, -102, 26, -98, 22, -70, 0, -72], colour: "#a8483f", turns: 6}
      - {oval: [0, 0, 54, 54], colour: "#c2c8d4"}
      - {oval: [0, 0, 36, 36], colour: "#3a3440"}
      - {oval: [0, 0, 16, 16], glow: "#ff5d6c"}
  dreadnought:
    parts:
      - {oval: [22, 94, 12, 9], glow: "#ff5d6c"}
      - {oval: [52, 88, 9, 8], glow: "#ff5d6c"}
      - {line: [30, -22, 72, -28], colour: "#c9cfdb", width: 7}
      - {line: [40, 8, 86, 4], colour: "#c9cfdb", width: 7}
      - {line: [50, 38, 98, 36], colour: "#c9cfdb", width: 7}
      - {plate: [8, -106, 24, -96, 76, 66, 62, 88, 0, 92, 0, -60, 8, -60], colour: "#5c5460"}
      - {plate: [0, -44, 16, -44, 44, 62, 0, 74], colour: "#a8343f"}
      - {line: [0, -100, 0, -50], glow: "#ff5d6c", width: 7}
      - {plate: [0, 18, 16, 18, 20, 50, 0, 56], colour: "#d8c48a"}
      - {line: [50, 54, 58, 76], glow: "#ffb057", width: 5}
  carrier:
    parts:
      - {oval: [30, 90, 14, 9], glow: "#ffe27a"}
      - {curve: [34, -98, 80, -60, 100, 10, 70, 84, 0, 90, 0, -10, 34, -30], colour: "#8a6f3a"}
      - {line: [48, -70, 52, -20], glow: "#ffe27a", width: 5}
      - {oval: [76, 0, 9, 12], colour: "#2b2a22"}
      - {oval: [64, 44, 9, 12], colour: "#2b2a22"}
      - {oval: [0, 24, 42, 50], colour: "#d9cba0"}
      - {oval: [0, 24, 22, 28], colour: "#3a3024"}
      - {oval: [0, 24, 11, 14], glow: "#7df3ff"}
  gunboat:
    parts:
      - {oval: [0, 74, 14, 14], glow: "#8dffc4"}
      - {line: [44, -50, 44, 20], colour: "#50535f", width: 9}
      - {plate: [14, 0, 58, 6, 58, 46, 14, 54], colour: "#3f8f7a"}
      - {curve: [0, -86, 24, -40, 28, 40, 14, 68, 0, 68], colour: "#e2f1e8"}
      - {oval: [0, -14, 11, 18], colour: "#123c3a"}
  tug:
    parts:
      - {oval: [0, 76, 18, 14], glow: "#ff8fd8"}
      - {line: [20, -10, 50, -46, 26, -84], colour: "#c9cfdb", width: 12}
      - {oval: [0, 20, 44, 52], colour: "#c86aa8"}
      - {oval: [0, 8, 17, 19], colour: "#3a1c34"}
  stoker:
    parts:
      - {oval: [0, -78, 15, 24], glow: "#ff7a45"}
      - {oval: [42, 30, 20, 44], colour: "#b8502a"}
      - {plate: [0, -56, 20, -56, 28, 70, 0, 82], colour: "#e9dfd6"}
      - {oval: [0, 10, 11, 18], colour: "#3a2018"}
  spotter:
    parts:
      - {oval: [0, 80, 12, 13], glow: "#b9a0ff"}
      - {curve: [0, -44, 40, -52, 78, -84, 62, -24, 0, -8], colour: "#d8dbee"}
      - {plate: [0, -20, 20, -10, 26, 64, 0, 74], colour: "#7a6cb8"}
      - {line: [0, -84, 0, -24], glow: "#b9a0ff", width: 8}
  drone:
    parts:
      - {line: [0, 0, 0, -66], colour: "#8fb5a4", width: 14, turns: 3}
      - {oval: [0, -68, 22, 22], colour: "#2f7f62", turns: 3}
      - {oval: [0, 0, 38, 38], colour: "#bfe3d2"}
      - {oval: [0, 0, 16, 16], glow: "#8dffc4"}
  fish:
    parts:
      - {oval: [0, 82, 12, 16], glow: "#8dffc4"}
      - {plate: [0, 20, 46, 82, 0, 62], colour: "#2f7f62"}
      - {curve: [0, -96, 32, -56, 26, 30, 0, 70], colour: "#bfe3d2"}
      - {oval: [0, -52, 11, 11], glow: "#ff6b8a"}
  bouncer:
    parts:
      - {oval: [26, 82, 16, 12], glow: "#ff8f66"}
      - {plate: [0, -40, 46, -40, 52, 74, 0, 74], colour: "#6c5a58"}
      - {line: [30, -50, 30, -10], colour: "#c9cfdb", width: 14}
      - {curve: [0, -92, 70, -84, 104, -44, 92, -30, 60, -48, 0, -50], colour: "#e0b040"}
      - {line: [20, -82, 34, -56], colour: "#2b2a22", width: 10}
      - {line: [56, -74, 66, -52], colour: "#2b2a22", width: 10}
      - {oval: [0, 22, 18, 22], colour: "#a8343f"}
  assessor:
    parts:
      - {oval: [0, 90, 10, 10], glow: "#ff5d6c"}
      - {line: [0, -106, 0, 20], colour: "#d8dbee", width: 13}
      - {line: [10, 40, 62, 84], colour: "#8a4450", width: 12}
      - {oval: [0, 44, 38, 42], colour: "#b8646c"}
      - {oval: [0, 40, 20, 20], colour: "#241418"}
      - {oval: [0, 40, 9, 9], glow: "#ff5d6c"}
      - {oval: [0, -102, 7, 7], glow: "#ff5d6c"}
  lobber:
    parts:
      - {plate: [40, -20, 84, 0, 84, 66, 40, 76], colour: "#7a5a3a"}
      - {plate: [0, -60, 52, -40, 56, 70, 0, 82], colour: "#c08a4a"}
      - {oval: [0, -10, 46, 46], colour: "#50535f"}
      - {oval: [0, -14, 31, 31], colour: "#14121a"}
      - {oval: [0, -14, 13, 13], glow: "#ffb057"}
  collector:
    parts:
      - {oval: [0, 82, 16, 12], glow: "#ff8f66"}
      - {plate: [0, -10, 22, -10, 82, -84, 0, -66], colour: "#50535f"}
      - {line: [0, -72, 70, -84], glow: "#ff8f66", width: 6}
      - {curve: [0, -34, 44, -10, 62, 50, 30, 78, 0, 78], colour: "#c4573f"}
      - {oval: [0, 26, 20, 20], colour: "#f1d9a6"}
  notary:
    parts:
      - {plate: [8, 30, 44, 20, 62, 98, 36, 80, 20, 100], colour: "#8a2a48"}
      - {oval: [0, -56, 18, 18], colour: "#c9355a", turns: 10}
      - {oval: [0, 0, 58, 58], colour: "#c9355a"}
      - {oval: [0, 0, 38, 38], colour: "#f1d9a6"}
      - {line: [0, 0, 0, -22], glow: "#7df3ff", width: 11, turns: 4}
  keg:
    parts:
      - {line: [0, -50, 0, -86], colour: "#c9cfdb", width: 12, turns: 6}
      - {oval: [0, 0, 62, 62], colour: "#a8343f"}
      - {plate: [0, -40, 40, 28, 0, 28], colour: "#f4d35e"}
      - {line: [0, -16, 0, 6], colour: "#2b2a22", width: 9}
      - {oval: [0, 18, 5, 5], colour: "#2b2a22"}
  enforcer:
    parts:
      - {oval: [24, 90, 13, 11], glow: "#ff5d6c"}
      - {plate: [0, -40, 38, -40, 44, 84, 0, 76], colour: "#8a4450"}
      - {line: [0, 10, 0, 60], glow: "#ff5d6c", width: 12}
      - {plate: [0, -102, 92, -44, 92, 10, 62, -8, 0, -30], colour: "#b7c3da"}
      - {plate: [0, -82, 56, -46, 0, -52], colour: "#56688c"}
  pylon:
    parts:
      - {plate: [0, -96, 30, -30, 0, -30], colour: "#7d8696", turns: 4}
      - {plate: [0, -58, 58, 0, 0, 58], colour: "#d9cba0"}
      - {oval: [0, 0, 22, 22], glow: "#7df3ff"}
  auditor:
    parts:
      - {line: [20, 30, 78, 92], colour: "#4a4470", width: 14}
      - {line: [0, -104, 0, -40], colour: "#d8dbee", width: 12}
      - {oval: [0, 0, 80, 62], colour: "#7d72ad"}
      - {oval: [0, 0, 60, 40], colour: "#e8ecf8"}
      - {oval: [0, 0, 30, 30], colour: "#241c4c"}
      - {oval: [0, 0, 13, 13], glow: "#ff5d6c"}
  bailiff:
    parts:
      - {oval: [26, 96, 14, 9], glow: "#ffb057"}
      - {plate: [0, -10, 56, -10, 62, 66, 42, 92, 0, 92], colour: "#5c5460"}
      - {plate: [34, -84, 8, -66, 40, -60, 14, -42, 46, -36, 20, -18, 60, -10], colour: "#f0f4fb"}
      - {plate: [22, -108, 72, -88, 102, -30, 84, 30, 44, 22, 52, -40], colour: "#e0b040"}
      - {line: [58, -78, 84, -40], colour: "#2b2a22", width: 9}
      - {line: [66, -24, 86, -6], colour: "#2b2a22", width: 9}
      - {oval: [62, 24, 17, 17], colour: "#77808a"}
      - {plate: [0, 16, 26, 22, 20, 72, 0, 78], colour: "#a8343f"}
      - {oval: [13, 36, 6, 9], glow: "#ffb057"}
  landlord:
    parts:
      - {line: [0, -60, 0, -104], colour: "#c9cfdb", width: 14, turns: 8}
      - {plate: [0, -84, 60, -84, 84, -60, 84, 60, 60, 84, 0, 84], colour: "#8a4a3a"}
      - {plate: [14, -70, 56, -70, 56, -48, 14, -48], glow: "#ffe27a", turns: 4}
      - {plate: [0, -58, 58, 0, 0, 58], colour: "#5c5460"}
      - {oval: [0, -8, 17, 17], glow: "#ff5d6c"}
      - {plate: [0, 0, 8, 0, 14, 30, 0, 30], glow: "#ff5d6c"}
  actuary:
    parts:
      - {oval: [0, 92, 16, 10], glow: "#c79bff"}
      - {line: [34, -104, 34, 0], colour: "#d8dbee", width: 9}
      - {plate: [0, -34, 100, 34, 84, 76, 24, 56, 0, 88], colour: "#3f3a68"}
      - {line: [20, 6, 82, 40], colour: "#c9cfdb", width: 4}
      - {line: [20, 28, 74, 56], colour: "#c9cfdb", width: 4}
      - {oval: [42, 18, 8, 8], glow: "#ffb057"}
      - {oval: [66, 32, 8, 8], glow: "#ffb057"}
      - {oval: [54, 46, 8, 8], glow: "#ff5d6c"}
      - {plate: [0, -78, 20, -20, 16, 62, 0, 74], colour: "#b8b6da"}
      - {oval: [0, -6, 9, 18], glow: "#c79bff"}
  raider:
    parts:
      - {oval: [20, 94, 13, 10], glow: "#ffb057"}
      - {curve: [10, -10, 58, -30, 86, -84, 102, -10, 84, 52, 16, 64], colour: "#2f3a5c"}
      - {line: [84, -64, 90, -8, 74, 38], glow: "#ffb057", width: 4}
      - {plate: [34, -22, 48, -58, 56, -28], colour: "#f0f4fb"}
      - {curve: [0, -108, 22, -60, 38, 20, 28, 88, 0, 92], colour: "#8fa0c8"}
      - {plate: [0, -70, 14, -20, 18, 56, 0, 70], colour: "#23232c"}
      - {line: [0, -100, 0, -64], glow: "#ff5d6c", width: 7}
      - {plate: [0, 4, 11, 20, 0, 48], glow: "#ff5d6c"}
  vault:
    parts:
      - {oval: [44, 96, 16, 9], glow: "#7df3ff"}
      - {plate: [0, -92, 68, -92, 94, -66, 94, 66, 68, 92, 0, 92], colour: "#3f4a48"}
      - {oval: [72, -70, 8, 8], colour: "#c9cfdb"}
      - {oval: [72, 70, 8, 8], colour: "#c9cfdb"}
      - {line: [0, -54, 0, -82], colour: "#c9cfdb", width: 14, turns: 8}
      - {oval: [0, 0, 66, 66], colour: "#d8b44a"}
      - {oval: [0, 0, 48, 48], colour: "#5a4a22"}
      - {line: [0, 0, 0, -44], colour: "#f1d9a6", width: 10, turns: 5}
      - {oval: [0, 0, 14, 14], glow: "#7df3ff"}

speakers:
  landlord:
    parts:
      - {oval: [0, 0, 112, 112], colour: "#4a2a22"}
      - {curve: [0, 44, 70, 48, 94, 78, 52, 106, 0, 114], colour: "#3f7f62"}
      - {oval: [52, -14, 16, 24], colour: "#c9cfdb"}
      - {oval: [0, -6, 54, 66], colour: "#e8b090"}
      - {line: [10, -28, 34, -32], colour: "#c9cfdb", width: 8}
      - {oval: [20, -14, 5, 5], colour: "#14121a"}
      - {curve: [0, 14, 24, 8, 58, 30, 24, 34, 0, 26], colour: "#c9cfdb"}
      - {oval: [0, 6, 11, 11], colour: "#d2786a"}
  actuary:
    parts:
      - {oval: [0, 0, 112, 112], colour: "#241c4c"}
      - {curve: [0, 52, 50, 58, 78, 86, 46, 108, 0, 114], colour: "#7d72ad"}
      - {plate: [0, -76, 44, -66, 62, 40, 0, 30], colour: "#14121a"}
      - {oval: [0, 2, 40, 56], colour: "#c89a78"}
      - {plate: [0, -66, 40, -58, 46, -24, 0, -26], colour: "#14121a"}
      - {plate: [4, -16, 38, -18, 34, 2, 6, 2], glow: "#c79bff"}
      - {line: [0, 32, 11, 32], colour: "#5c2428", width: 5}
  ora:
    parts:
      - {oval: [0, 0, 112, 112], colour: "#1c4a5c"}
      - {curve: [0, 50, 60, 56, 88, 84, 50, 108, 0, 114], colour: "#d87a2e"}
      - {oval: [0, -26, 66, 62], colour: "#2a1c18"}
      - {oval: [0, 2, 48, 58], colour: "#a86a44"}
      - {line: [0, -46, 56, -40], colour: "#50535f", width: 12}
      - {oval: [23, -46, 18, 16], colour: "#7df3ff"}
      - {oval: [19, -2, 5, 6], colour: "#14121a"}
      - {line: [0, 34, 12, 32, 21, 24], colour: "#f0f4fb", width: 6}
  pim:
    parts:
      - {oval: [0, 0, 112, 112], colour: "#3a4a38"}
      - {curve: [0, 50, 52, 58, 80, 86, 46, 108, 0, 114], colour: "#c9cfdb"}
      - {plate: [0, 72, 26, 60, 26, 88, 0, 78], colour: "#8a2a48"}
      - {oval: [46, 0, 10, 14], colour: "#e8c0a0"}
      - {oval: [0, -4, 44, 62], colour: "#e8c0a0"}
      - {curve: [0, -80, 44, -66, 50, -24, 30, -44, 0, -52], colour: "#b8622a"}
      - {oval: [20, -6, 17, 17], colour: "#e8ecf8"}
      - {oval: [18, -5, 4, 5], colour: "#14121a"}
      - {line: [0, 34, 9, 35], colour: "#8a4450", width: 5}
  bailiff:
    parts:
      - {oval: [0, 0, 112, 112], colour: "#5a3a1c"}
      - {curve: [0, 36, 76, 40, 98, 72, 54, 106, 0, 114], colour: "#3b3f4c"}
      - {curve: [0, -60, 50, -50, 70, 40, 40, 72, 0, 72], colour: "#d09a80"}
      - {curve: [0, -104, 46, -92, 52, -42, 52, -42, 0, -42], colour: "#23232c"}
      - {line: [0, -42, 72, -42], colour: "#23232c", width: 11}
      - {line: [8, -14, 36, -24], colour: "#2a1c18", width: 8}
      - {oval: [21, -6, 4, 4], colour: "#14121a"}
      - {line: [0, 34, 20, 36, 32, 46], colour: "#5c2428", width: 7}
      - {plate: [14, 36, 19, 20, 25, 38], colour: "#f0f4fb"}
  trustee:
    parts:
      - {oval: [0, 0, 112, 112], colour: "#3a3024"}
      - {curve: [0, 52, 56, 58, 84, 84, 48, 108, 0, 114], colour: "#8a6f3a"}
      - {line: [36, -50, 58, -86], colour: "#c9cfdb", width: 6}
      - {plate: [0, -64, 46, -64, 58, -6, 30, 60, 0, 66], colour: "#d9cba0"}
      - {plate: [0, -28, 44, -28, 40, 2, 0, 8], colour: "#14121a"}
      - {line: [10, -11, 32, -13], glow: "#7df3ff", width: 6}
      - {line: [0, 30, 0, 48], colour: "#3a3024", width: 5}
      - {line: [12, 30, 11, 46], colour: "#3a3024", width: 5}
  chair:
    parts:
      - {oval: [0, 0, 112, 112], colour: "#4a1622"}
      - {plate: [0, 70, 84, -10, 78, 78, 40, 104, 0, 112], colour: "#23232c"}
      - {oval: [0, -76, 30, 26], colour: "#d8dbee"}
      - {oval: [0, -24, 50, 50], colour: "#d8dbee"}
      - {curve: [0, -54, 44, -40, 42, 24, 12, 66, 0, 66], colour: "#e6cdbd"}
      - {line: [8, -14, 22, -24, 34, -20], colour: "#50535f", width: 4}
      - {oval: [19, -6, 8, 3], colour: "#14121a"}
      - {line: [0, 36, 13, 34], colour: "#a8343f", width: 7}
      - {oval: [0, 86, 10, 10], glow: "#ff5d6c"}

# The expedition's rewards: each has a motif, in the colour of its family.
emblems:
  "#5fe6ff":
    slipstream: chevrons
    chaser: fan
    strafer: cross
    jouster: spear
    switchback: swap
    thrusters: flame
    blur: waves
    blind-spot: eye
    hit-and-run: loop
    wake: rings
    dynamo: gear
    overdrive: bolt
    torch: beam
    slipstream-2: chevrons
  "#f4d35e":
    prow: wedge
    pile-driver: hammer
    shock-wave: rings
    wrecking-ball: ball
    hook: hook
    sloped-armour: shield
    spikes: burst
    battering-run: chevrons
    concussion: spiral
    brace: wall
    heavy-rounds: shell
    juggernaut: crown
    doom: skull
    prow-2: wedge
  "#ff7a45":
    hot-shot: flame
    flamer: fan
    firebomb: ball
    flashpoint: burst
    slag-thrower: drop
    wildfire: dots
    bellows: waves
    heat-sink: shield
    backdraft: loop
    afterburner: chevrons
    fuel-leak: shell
    inferno: crown
    phoenix: wings
    hot-shot-2: flame
  "#b9a0ff":
    steady-hand: target
    needle: spear
    skewer: beam
    painter: eye
    siege-gun: shell
    long-sight: rings
    capacitor: bolt
    finisher: skull
    first-strike: chevrons
    ricochet: swap
    overcharge: flame
    bounty-book: coin
    verdict: hammer
    steady-hand-2: target
  "#8dffc4":
    drone-bay: drone
    drone-rack: dots
    turret-kit: gear
    homing-fish: shell
    smart-mine: burst
    spore-gun: drop
    salvager: loop
    swarm-link: cross
    screen: shield
    shared-sights: eye
    hive: crown
    press-gang: hook
    drone-bay-2: drone
  "#ff8fd8":
    static: bolt
    chain-arc: waves
    ion-lance: spear
    spoofer: swap
    gravity-bomb: spiral
    nova: burst
    tesla-coil: gear
    sucker-punch: hammer
    tar: drop
    close-quarters: target
    feedback: loop
    thunderhead: crown
    lamprey: skull
    static-2: bolt
  "#dbe4f5":
    lance-2: beam
    stinger-2: shell
    flak-2: fan
    slug-2: hammer
    rail-2: spear
    arc-2: waves
    tether-2: hook
    scatter-2: dots
    mortar-2: ball
    patch: plus
    plating: shield
    tuning: gear
    rack: wall
    crew: loop
    hired-guns: wings
    hot-loads: flame
    sandbags: rings
