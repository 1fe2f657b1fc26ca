# What python -m scripts.assets.make_art paints this theme's pictures from. The game does not read it.
ships:
  terran:
    victory: ["#4aa8ff", "#3f8fd8", "#20c0c0"]
    parts:
      - {oval: [58, 88, 11, 11], glow: "#6fc4ff"}
      - {oval: [0, 82, 13, 10], glow: "#6fc4ff"}
      - {plate: [16, -8, 60, 14, 60, 56, 16, 52], colour: "#66738f"}
      - {plate: [52, -38, 64, -38, 76, -14, 76, 70, 69, 84, 47, 84, 41, 70, 41, -14], colour: "#b8c4da"}
      - {plate: [49, -4, 68, -4, 68, 22, 49, 22], colour: "#2f6fd0"}
      - {line: [49, 40, 68, 40], colour: "#4d5873"}
      - {line: [49, 52, 68, 52], colour: "#4d5873"}
      - {line: [49, 64, 68, 64], colour: "#4d5873"}
      - {line: [58, -60, 58, -38], colour: "#dbe4f5", width: 6}
      - {plate: [0, -98, 14, -98, 32, -58, 32, -20, 25, -8, 28, 58, 18, 78, 0, 78], colour: "#d3dcee"}
      - {plate: [0, -84, 8, -84, 19, -56, 19, -40, 0, -48], colour: "#2f6fd0"}
      - {plate: [0, -22, 11, -22, 16, -6, 16, 48, 9, 60, 0, 60], colour: "#8795b3"}
      - {plate: [0, -10, 8, -10, 9, 8, 0, 8], glow: "#8fd3ff"}
      - {line: [0, 22, 0, 50], colour: "#4d5873", width: 4}
  psiloth:
    victory: ["#ff3b57", "#a8306a", "#6a28b0"]
    parts:
      - {curve: [0, 30, 12, 52, 3, 100, 0, 104], colour: "#7c2747"}
      - {curve: [8, 6, 56, 2, 66, -40, 44, -104, 44, -104, 100, -50, 102, 22, 54, 66, 8, 60], colour: "#b52c4b"}
      - {curve: [28, 24, 68, 14, 78, -26, 72, -52, 90, -22, 84, 22, 50, 48], colour: "#481a38"}
      - {line: [42, 35, 62, 27, 76, 9, 81, -14], glow: "#ff5d6c", width: 3.5}
      - {curve: [0, -76, 18, -44, 38, 4, 26, 56, 0, 68], colour: "#d9607a"}
      - {oval: [0, 0, 19, 27], colour: "#30102a"}
      - {oval: [0, 0, 12, 20], glow: "#ff2d43"}
      - {oval: [0, 0, 3, 13], colour: "#30102a"}
  zlorg:
    victory: ["#8ae03a", "#c98a22", "#20a070"]
    parts:
      - {oval: [0, 88, 14, 14], glow: "#ffd23b"}
      - {oval: [38, 80, 11, 14], glow: "#ff7a2f"}
      - {plate: [10, -34, 50, 14, 98, 90, 54, 60, 10, 50], colour: "#4f9e35"}
      - {plate: [48, 22, 60, 38, 80, 70, 56, 52], colour: "#f2c230"}
      - {plate: [8, -56, 40, -36, 42, -22, 8, -28], colour: "#f2c230"}
      - {curve: [38, 0, 54, 30, 52, 80, 52, 80, 24, 80, 24, 80, 22, 30], colour: "#59636a"}
      - {line: [27, 62, 49, 62], colour: "#ff9a3c", width: 5}
      - {plate: [0, -104, 9, -70, 22, 0, 20, 70, 14, 84, 0, 84], colour: "#8fd44a"}
      - {plate: [0, 26, 13, 36, 13, 46, 0, 36], colour: "#2b5226"}
      - {plate: [0, 48, 13, 58, 13, 68, 0, 58], colour: "#2b5226"}
      - {oval: [0, -12, 9, 19], glow: "#ffe23b"}
  wental:
    victory: ["#a66bff", "#6fb8e8", "#5a4ae0"]
    parts:
      - {plate: [10, 20, 44, 44, 58, 94, 16, 66], colour: "#7a62d0"}
      - {plate: [14, -14, 58, -6, 100, 34, 46, 36, 14, 24], colour: "#9fb7f2"}
      - {plate: [14, 4, 100, 34, 46, 36, 14, 24], colour: "#6f7fd6"}
      - {plate: [10, -22, 34, -54, 70, -70, 56, -26, 20, 4], colour: "#b99cf5"}
      - {plate: [16, -6, 70, -70, 56, -26, 20, 4], colour: "#8668d8"}
      - {plate: [0, -104, 20, -48, 28, 8, 15, 60, 0, 92], colour: "#dfe9ff"}
      - {line: [0, -96, 0, 82], colour: "#93a5e0", width: 2}
      - {plate: [0, -28, 18, -10, 18, 18, 0, 36], colour: "#3b2b80"}
      - {plate: [0, -17, 10, -5, 10, 13, 0, 25], glow: "#b06bff"}
  riftbound:
    victory: ["#e8b820", "#8a5a2a", "#5a2a8a"]
    parts:
      - {plate: [0, 50, 26, 62, 30, 98, 12, 82, 0, 88], colour: "#b8912e"}
      - {plate: [50, -6, 100, 26, 92, 62, 50, 42], colour: "#b8912e"}
      - {plate: [14, -100, 46, -62, 76, -22, 76, 34, 42, 72, 0.1, 74, 0.1, 50, 28, 48, 48, 24, 48, -14, 22, -44], colour: "#666b82"}
      - {line: [25, -72, 36, -50, 62, -18, 62, 29, 35, 60, 10, 62], glow: "#ffd21f", width: 4}
      - {line: [0, 4, 48, 4], colour: "#9c8a4a", width: 5}
      - {oval: [0, 4, 27, 27], glow: "#ffd21f"}
      - {oval: [0, 4, 19, 19], colour: "#08070c"}
