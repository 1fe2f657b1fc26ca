kind: hangman-picture
version: 1
name: Gallows
scenery:
  - {path: O 107 13 6, colour: "#f8e978", shade: true, width: 1}
  - {path: M 107 1 L 107 4 M 107 22 L 107 25 M 95 13 L 98 13 M 116 13 L 119 13, colour: "#f8e978", width: 1}
  - {path: M 98.5 4.5 L 100.6 6.6 M 113.4 19.4 L 115.5 21.5 M 98.5 21.5 L 100.6 19.4 M 113.4 6.6 L 115.5 4.5, colour: "#f8e978", width: 1}
  - {path: M 3 96 Q 30 94 60 96 Q 90 98 117 95, colour: "#a5e89b", width: 1.1}
  - {path: M 6 95 L 5 91 M 8 95 L 9 90 M 88 96 L 87 92 M 90 96 L 91 91 M 92 96 L 94 93, colour: "#a5e89b", width: 0.9}
  - {path: M 106 95 Q 104 89 106 84 M 105 91 Q 109 90 111 87, colour: "#a5e89b", width: 0.9}
  - {path: O 106 78 2 O 109.6 81 2 O 108 85 2 O 104 85 2 O 102.4 81 2, colour: "#ffb3de", shade: true, width: 0.8}
  - {path: O 106 82 1.2, colour: "#f8e978", shade: true, width: 0.9}
  - {path: M 2 34 Q 0 28 6 28 Q 8 21 14 25 Q 21 24 19 30 Q 23 34 17 34 Z, colour: "#96d8ff", width: 0.9}
parts:
  - strokes:  # the base
      - {path: M 13 94 L 13 88 L 51 88 L 51 94 Z, colour: "#e6bd8a", shade: true}
  - strokes:  # the post
      - {path: M 28 88 L 28 5 L 34 5 L 34 88 Z, colour: "#e6bd8a", shade: true}
      - {path: M 19 88 L 28 77 M 43 88 L 34 77, colour: "#e6bd8a"}
  - strokes:  # the beam
      - {path: M 34 7 L 82 7 L 82 12 L 34 12 Z, colour: "#e6bd8a", shade: true}
      - {path: M 34 25 L 47 12 L 52 12 L 34 30 Z, colour: "#e6bd8a", shade: true}
  - strokes:  # the rope
      - {path: M 70 6 L 70 13 M 73 6 L 73 13 M 71.5 13 L 71.5 25, colour: "#f8e978"}
  - strokes:  # the head
      - {path: O 71.5 35 10}
      - {path: O 63 29 1.5 O 65.7 26.3 1.5 O 69.3 25 1.5 O 73.7 25 1.5 O 77.3 26.3 1.5 O 80 29 1.5, colour: "#ffb46e", width: 1}
      - {path: O 67.7 34.5 0.7 O 75.3 34.5 0.7, shade: true, width: 1.2}
      - {path: M 68 39.3 Q 71.5 42.7 75 39.3, width: 0.9}
      - {path: O 65.3 38.6 1 O 77.7 38.6 1, colour: "#ffb3de", shade: true, width: 0.7}
  - strokes:  # the body
      - {path: M 65.5 46 Q 71.5 48 77.5 46 L 79.5 66 L 63.5 66 Z, colour: "#96d8ff", shade: true}
  - strokes:  # an arm
      - {path: M 65 49 Q 57 55 51 47}
      - {path: O 49.6 44.8 2.3, width: 1.1}
  - strokes:  # the other arm
      - {path: M 78 49 Q 86 55 92 47}
      - {path: O 93.4 44.8 2.3, width: 1.1}
  - strokes:  # a leg
      - {path: M 67.5 66 Q 67 74 63 80}
      - {path: M 64 80 L 64.5 85 L 55.5 85 Q 55 80 64 80, colour: "#ff9d9d", shade: true, width: 1.1}
  - strokes:  # the other leg
      - {path: M 75.5 66 Q 76 74 80 80}
      - {path: M 79 80 L 78.5 85 L 87.5 85 Q 88 80 79 80, colour: "#ff9d9d", shade: true, width: 1.1}
