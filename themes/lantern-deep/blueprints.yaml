# What python -m scripts.assets.make_art paints this theme's pictures from. The game does not read it.
nebula: ["#0fa08a", "#1858b8", "#58b040"]
ships:
  nautilid:
    victory: ["#ffb05c", "#20a090", "#1858b8"]
    parts:
      - {curve: [8, -40, 6, -104, 24, -84, 26, -40], colour: "#d8826a"}
      - {curve: [26, -34, 44, -96, 54, -66, 44, -26], colour: "#c06a5a"}
      - {oval: [0, 18, 76, 78], colour: "#e8cfa8"}
      - {line: [0, 18, 74, 18], colour: "#b5562e", width: 9}
      - {line: [0, 18, 54, 72], colour: "#b5562e", width: 9}
      - {line: [0, 18, 0, 94], colour: "#b5562e", width: 9}
      - {line: [0, 18, 54, -36], colour: "#b5562e", width: 9}
      - {oval: [0, 26, 46, 48], colour: "#f5e2c4"}
      - {oval: [0, 32, 25, 26], colour: "#c9743f"}
      - {oval: [0, 35, 10, 10], glow: "#ffc98a"}
      - {curve: [0, -72, 38, -56, 44, -22, 0, -28], colour: "#8a4434"}
      - {oval: [22, -44, 5, 5], glow: "#4df0c8"}
  angler:
    cloaked: true
    victory: ["#d8f060", "#186070", "#103870"]
    parts:
      - {plate: [0, 56, 34, 100, 10, 90, 0, 100], colour: "#3f7080"}
      - {plate: [40, 0, 96, 22, 80, 34, 88, 52, 34, 44], colour: "#3f7080"}
      - {plate: [0, -30, 8, -62, 16, -34, 27, -62, 33, -30, 48, -52, 50, -10, 0, -10], colour: "#eef3e0"}
      - {curve: [0, -30, 50, -42, 68, 0, 40, 52, 0, 86], colour: "#40607a"}
      - {oval: [30, -8, 9, 7], glow: "#9affc8"}
      - {oval: [34, 24, 3, 3], glow: "#4df0c8"}
      - {oval: [24, 40, 3, 3], glow: "#4df0c8"}
      - {oval: [14, 54, 3, 3], glow: "#4df0c8"}
      - {line: [0, 14, 0, -84], colour: "#8fb0b8", width: 5}
      - {oval: [0, -88, 12, 12], glow: "#f4ff6a"}
  razorfin:
    victory: ["#ff5c5c", "#1878a0", "#0fa08a"]
    parts:
      - {plate: [0, 62, 42, 102, 0, 86], colour: "#a03038"}
      - {plate: [14, -22, 60, 6, 94, 52, 46, 26, 14, 26], colour: "#c8424a"}
      - {plate: [8, 38, 36, 62, 6, 56], colour: "#c8424a"}
      - {curve: [0, -86, 28, -56, 32, 0, 10, 66, 0, 84], colour: "#93a4b8"}
      - {plate: [0, -100, 26, -94, 58, -72, 54, -56, 20, -66, 0, -58], colour: "#b6c4d4"}
      - {oval: [52, -66, 6, 6], glow: "#ff4040"}
      - {plate: [0, -30, 7, 14, 0, 40], colour: "#c8424a"}
      - {line: [12, -40, 23, -34], glow: "#ff5c5c"}
      - {line: [13, -29, 24, -23], glow: "#ff5c5c"}
  medusan:
    victory: ["#ff8ad0", "#5848c0", "#0fa08a"]
    parts:
      - {line: [62, 0, 70, 22, 64, 44, 72, 66, 68, 82], glow: "#b08aff"}
      - {line: [38, 0, 44, 26, 36, 52, 44, 76, 40, 98], glow: "#ff8ad0"}
      - {curve: [4, -10, 30, 0, 14, 36, 26, 62, 10, 106, 6, 62, 0.1, 36], colour: "#c070c8"}
      - {curve: [0, -98, 58, -84, 86, -26, 84, 16, 50, 2, 28, 18, 0, 6], colour: "#e79ad8"}
      - {curve: [0, -78, 42, -66, 60, -18, 0, -14], colour: "#9a52b8"}
      - {oval: [15, -52, 9, 9], glow: "#ffb8e6"}
      - {oval: [20, -31, 7, 7], glow: "#8ad0ff"}
  mantle:
    victory: ["#6fb8ff", "#0fa08a", "#3048c0"]
    parts:
      - {plate: [0, 30, 6, 44, 2, 104, 0, 104], colour: "#8fb4e8"}
      - {curve: [10, -46, 10, -92, 28, -84, 30, -40], colour: "#d5e6fa"}
      - {curve: [0, -62, 34, -64, 74, -30, 106, 26, 106, 26, 56, 10, 24, 48, 0, 60], colour: "#3c6fd0"}
      - {line: [30, -44, 58, -24, 84, 8], glow: "#6fe0ff", width: 3.5}
      - {oval: [44, -8, 4, 4], glow: "#6fe0ff"}
      - {curve: [0, -58, 26, -40, 20, 16, 0, 50], colour: "#a9c8f5"}
      - {oval: [0, -22, 7, 13], glow: "#3ca0ff"}
