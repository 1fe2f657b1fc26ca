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
      - {path: M 34 7 L 87 7 L 87 12 L 34 12 Z, colour: "#e6bd8a", shade: true}
      - {path: M 34 25 L 47 12 L 52 12 L 34 30 Z, colour: "#e6bd8a", shade: true}
  - strokes:  # the rope
      - {path: M 77.5 6 L 77.5 13 M 80.5 6 L 80.5 13 M 79 13 L 79 22, colour: "#f8e978"}
      - {path: M 80.5 26.5 Q 88 30 86 36 Q 85 41 90 43, colour: "#f8e978"}
  - strokes:  # the arm that holds on to it
      - {path: O 79 24.5 2.3, width: 1.1}
      - {path: M 79 27 Q 81 46 70.5 53}
  - strokes:  # the head
      - {path: O 64 39 10}
      - {path: O 55.5 33 1.5 O 58.2 30.3 1.5 O 62 29 1.5, colour: "#ffb46e", width: 1}
      - {path: O 66 29 1.5 O 69.8 30.3 1.5 O 72.5 33 1.5, colour: "#ffb46e", width: 1}
      - {path: O 60.2 38.5 0.6 O 67.8 38.5 0.6, width: 1.2}
      - {path: O 64 44 1.6, width: 0.9}
      - {path: O 57.8 42.6 1 O 70.2 42.6 1, colour: "#ffb3de", shade: true, width: 0.7}
  - strokes:  # the body
      - {path: M 58 50 Q 64 52 70 50 L 72 68 L 56 68 Z, colour: "#96d8ff", shade: true}
  - strokes:  # the other arm
      - {path: M 57.5 53 Q 49.5 59 44.5 51}
      - {path: O 43.1 48.8 2.3, width: 1.1}
  - strokes:  # a leg
      - {path: M 60 68 Q 59.5 74 55.5 79}
      - {path: M 56.5 79 L 57 84 L 48 84 Q 47.5 79 56.5 79, colour: "#ff9d9d", shade: true}
  - strokes:  # the other leg
      - {path: M 68 68 Q 69 76 74 80}
      - {path: M 73 80 L 72.5 85 L 81.5 85 Q 82 80 73 80, colour: "#ff9d9d", shade: true}
