kind: hangman-picture
version: 1
name: Flower
scenery:
  - {path: O 107 13 6, colour: "#f8e978", shade: true, width: 1}
  - {path: M 107 1 L 107 4 M 107 22 L 107 25 M 95 13 L 98 13 M 116 13 L 119 13, colour: "#f8e978", width: 1}
  - {path: M 98.5 4.5 L 100.6 6.6 M 113.4 19.4 L 115.5 21.5 M 98.5 21.5 L 100.6 19.4 M 113.4 6.6 L 115.5 4.5, colour: "#f8e978", width: 1}
  - {path: M 3 96 Q 30 94 60 96 Q 90 98 117 95, colour: "#a5e89b", width: 1.1}
  - {path: M 6 95 L 5 91 M 8 95 L 9 90 M 88 96 L 87 92 M 90 96 L 91 91 M 92 96 L 94 93, colour: "#a5e89b", width: 0.9}
  - {path: M 16 30 Q 5 18 7 29 Q 8 38 16 30 M 16 30 Q 25 16 25 27 Q 25 37 16 30, colour: "#ffb3de", shade: true, width: 0.8}
  - {path: M 16.3 34 L 15.7 26 L 14 23 M 15.7 26 L 17 23, width: 0.8}
  - {path: M 96 48 Q 99 44 102 48 Q 105 44 108 48, colour: "#96d8ff", width: 0.8}
parts:
  - strokes:  # the pot
      - {path: M 49 94 L 46 80 L 74 80 L 71 94 Z, colour: "#ffb46e", shade: true}
      - {path: M 44 80 L 44 75 L 76 75 L 76 80 Z, colour: "#ffb46e"}
  - strokes:  # the stem
      - {path: M 60 75 Q 57 58 60 38, colour: "#a5e89b", width: 1.8}
  - strokes:  # a leaf
      - {path: M 58.5 69 Q 42 71 36 56 Q 53 54 58.5 69, colour: "#a5e89b", shade: true}
  - strokes:  # the other leaf
      - {path: M 59 67 Q 67 53 84 56 Q 77 71 59 67, colour: "#a5e89b", shade: true}
  - strokes:  # a petal
      - {path: M 54.7 21.7 Q 44 4 60 3 Q 76 4 65.3 21.7, colour: "#ffb3de", shade: true}
  - strokes:  # a second petal
      - {path: M 65.3 21.7 Q 78.8 6.1 84.7 21 Q 88.7 36.5 68.6 31.8, colour: "#cdb4ff", shade: true}
  - strokes:  # a third petal
      - {path: M 68.6 31.8 Q 87.6 39.8 75.3 50 Q 61.8 58.6 60 38, colour: "#ffb3de", shade: true}
  - strokes:  # a fourth petal
      - {path: M 60 38 Q 58.2 58.6 44.7 50 Q 32.4 39.8 51.4 31.8, colour: "#96d8ff", shade: true}
  - strokes:  # the last petal
      - {path: M 51.4 31.8 Q 31.3 36.5 35.3 21 Q 41.2 6.1 54.7 21.7, colour: "#cdb4ff", shade: true}
  - strokes:  # the smile
      - {path: O 60 29 9, colour: "#f8e978", width: 1.6}
      - {path: O 56.7 27 0.6 O 63.3 27 0.6, colour: "#f8e978", shade: true, width: 1.1}
      - {path: M 55.5 31 Q 60 36.5 64.5 31, colour: "#f8e978", width: 1}
