# What python -m scripts.assets.make_art paints this theme's pictures from. The game does not read it.
sea: ["#0b3048", "#14607a"]
terrain: [island, shoal, fog, wreck, flood, ebb, cargo]
things:
  shot:
    parts:
      - {oval: [0, 0, 70, 70], colour: "#4b4f58"}
  keg:
    parts:
      - {curve: [0, -84, 46, -84, 46, -84, 74, 0, 46, 84, 46, 84, 0, 84], colour: "#a86a34"}
      - {line: [0, -44, 56, -44], colour: "#33302e", width: 12}
      - {line: [0, 44, 56, 44], colour: "#33302e", width: 12}
      - {oval: [0, 0, 14, 14], glow: "#ff7a45"}
  fire:
    parts:
      - {curve: [0, -104, 0, -104, 24, -40, 46, -58, 46, -58, 78, 20, 56, 88, 0, 96], colour: "#ff5a24"}
      - {curve: [0, -24, 0, -24, 40, 36, 28, 80, 0, 84], colour: "#ffd95a"}
  fair-wind:
    parts:
      - {line: [0, -76, 66, -12], colour: "#4fe0a0", width: 26}
      - {line: [0, 2, 66, 66], colour: "#4fe0a0", width: 26}
  headwind:
    parts:
      - {line: [0, 76, 66, 12], colour: "#ff9a45", width: 26}
      - {line: [0, -2, 66, -66], colour: "#ff9a45", width: 26}
ships:
  cutter:
    parts:
      - {line: [0, -106, 0, -60], colour: "#d9b98a", width: 5}
      - {curve: [0, -84, 0, -84, 26, -36, 30, 34, 18, 84, 18, 84, 0, 84], colour: "#2f6f8f"}
      - {curve: [0, -68, 0, -68, 18, -30, 21, 32, 12, 74, 12, 74, 0, 74], colour: "#d2a868"}
      - {plate: [0, -98, 15, -38, 0, -44], colour: "#f6f0e0"}
      - {curve: [0, -34, 44, -22, 62, 8, 62, 8, 30, -2, 0, -4], colour: "#f6f0e0"}
      - {line: [0, 0, 0, 62], colour: "#5b3a1e", width: 5}
  brig:
    parts:
      - {line: [0, -108, 0, -70], colour: "#d9b98a", width: 5}
      - {line: [24, 4, 44, 4], colour: "#2a2c33", width: 7}
      - {line: [24, 56, 41, 56], colour: "#2a2c33", width: 7}
      - {curve: [0, -90, 0, -90, 32, -50, 36, 36, 24, 92, 24, 92, 0, 92], colour: "#3a2c2a"}
      - {curve: [0, -74, 0, -74, 23, -44, 26, 34, 17, 82, 17, 82, 0, 82], colour: "#b98c55"}
      - {curve: [0, -58, 44, -50, 62, -22, 62, -22, 30, -30, 0, -30], colour: "#c9443a"}
      - {curve: [0, 6, 50, 14, 72, 44, 72, 44, 34, 35, 0, 35], colour: "#c9443a"}
      - {line: [0, 38, 0, 74], colour: "#3a2c2a", width: 5}
  frigate:
    parts:
      - {line: [0, -112, 0, -80], colour: "#d9b98a", width: 5}
      - {line: [24, -26, 43, -26], colour: "#2a2c33", width: 7}
      - {line: [24, 24, 44, 24], colour: "#2a2c33", width: 7}
      - {curve: [0, -98, 0, -98, 31, -60, 35, 44, 25, 100, 25, 100, 0, 100], colour: "#e0b640"}
      - {curve: [0, -84, 0, -84, 23, -54, 26, 42, 18, 91, 18, 91, 0, 91], colour: "#a87f4c"}
      - {curve: [0, -70, 38, -64, 56, -40, 56, -40, 26, -47, 0, -47], colour: "#f8f4e8"}
      - {curve: [0, -22, 52, -15, 76, 14, 76, 14, 36, 5, 0, 5], colour: "#f8f4e8"}
      - {curve: [0, 34, 38, 40, 56, 64, 56, 64, 26, 57, 0, 57], colour: "#f8f4e8"}
      - {plate: [0, 74, 14, 74, 13, 92, 0, 92], colour: "#24467f"}
  galleon:
    parts:
      - {line: [0, -112, 0, -80], colour: "#d9b98a", width: 7}
      - {line: [34, -26, 60, -26], colour: "#2a2c33", width: 8}
      - {line: [34, 28, 62, 28], colour: "#2a2c33", width: 8}
      - {line: [34, 44, 60, 44], colour: "#2a2c33", width: 8}
      - {curve: [0, -98, 0, -98, 46, -62, 52, 44, 38, 102, 38, 102, 0, 102], colour: "#7a3524"}
      - {curve: [0, -82, 0, -82, 35, -54, 40, 42, 29, 92, 29, 92, 0, 92], colour: "#c29558"}
      - {plate: [0, 58, 36, 58, 31, 98, 0, 98], colour: "#d9a72e"}
      - {curve: [0, -74, 50, -66, 70, -38, 70, -38, 34, -46, 0, -46], colour: "#f1e3bd"}
      - {curve: [0, -22, 68, -13, 94, 22, 94, 22, 46, 12, 0, 12], colour: "#f1e3bd"}
      - {plate: [0, -15, 11, -4, 0, 7], colour: "#b3382e"}
      - {oval: [20, 98, 5, 5], glow: "#ffd978"}
  battery:
    parts:
      - {plate: [0, -94, 36, -48, 0, -30], colour: "#8f8c82", turns: 5}
      - {oval: [0, 0, 58, 58], colour: "#b5b0a2"}
      - {oval: [0, 0, 38, 38], colour: "#6a655a"}
      - {line: [0, -52, 0, 14], colour: "#23252b", width: 17}
