# What python -m scripts.assets.make_art paints this theme's pictures from. The game does not read it.
nebula: ["#b8622a", "#1c6f9c", "#5a35a0"]
terrain: [asteroid, ice, nebula, well, storm, dock]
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
