# What python -m scripts.assets.make_art paints this theme's pictures from. The game does not read it.
ships:
  sentry:
    parts:
      - {plate: [0, -62, 30, -70, 22, -36, 0, -36], colour: "#c9a23c", turns: 4}
      - {plate: [0, -98, 10, -98, 10, -82, 14, -78, 14, -30, 0, -30], colour: "#8f98ad", turns: 4}
      - {oval: [0, -96, 6, 4], glow: "#ff5252", turns: 4}
      - {plate: [0, -56, 23, -56, 56, -23, 56, 23, 23, 56, 0, 56], colour: "#596279"}
      - {line: [27, -42, 42, -27], colour: "#e5b93f", width: 7, turns: 4}
      - {oval: [0, 0, 35, 35], colour: "#aab3c7"}
      - {oval: [0, 0, 21, 21], colour: "#1c2030"}
      - {oval: [0, 0, 13, 13], glow: "#ff3b3b"}
