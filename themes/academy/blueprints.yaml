# What python -m scripts.assets.make_art paints this theme's pictures from. The game does not read it.
# These two ships are also on the launcher's card and the window's icon.
ships:
  trainer:
    parts:
      - {oval: [20, 84, 8, 13], glow: "#35d6f2"}
      - {plate: [14, -22, 88, 44, 92, 76, 60, 58, 14, 54], colour: "#8293b8"}
      - {plate: [52, 14, 84, 44, 86, 62, 54, 42], colour: "#21b6d8"}
      - {plate: [84, 0, 90, 20, 94, 80, 82, 72, 80, 20], colour: "#d5def0"}
      - {plate: [10, 20, 30, 26, 31, 80, 10, 80], colour: "#56638a"}
      - {plate: [0, -100, 10, -74, 22, 0, 20, 48, 8, 66, 0, 66], colour: "#e4eaf7"}
      - {curve: [0, -52, 11, -26, 10, 4, 0, 8], glow: "#1fb5e8"}
      - {line: [0, 20, 0, 56], colour: "#56638a"}
  drone:
    parts:
      - {oval: [0, 72, 14, 16], glow: "#ff8a5c"}
      - {plate: [16, 4, 60, -8, 70, -92, 94, -6, 72, 52, 16, 56], colour: "#b5523c"}
      - {plate: [68, -4, 72, -50, 84, -4, 68, 34, 40, 38], colour: "#4b2c38"}
      - {plate: [0, -56, 18, -30, 28, 30, 16, 68, 0, 68], colour: "#d8a58a"}
      - {oval: [0, 2, 9, 17], glow: "#ff6a3c"}
