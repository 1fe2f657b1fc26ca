kind: hangman-picture
version: 1
name: Snowman
scenery:
  - {path: M 3 95 Q 20 91 42 96 Q 60 99 80 96 Q 100 91 117 95, colour: "#96d8ff", width: 1.1}
  - {path: M 14 58 L 21 70 L 18 70 L 25 84 L 3 84 L 10 70 L 7 70 Z, colour: "#a5e89b", shade: true, width: 1}
  - {path: M 14 85 L 14 92, colour: "#e6bd8a", width: 2}
  - {path: M 7 12 L 13 12 M 8.5 9.4 L 11.5 14.6 M 11.5 9.4 L 8.5 14.6, colour: "#96d8ff", width: 0.7}
  - {path: M 25 24 L 31 24 M 26.5 21.4 L 29.5 26.6 M 29.5 21.4 L 26.5 26.6, colour: "#96d8ff", width: 0.7}
  - {path: M 9 40 L 15 40 M 10.5 37.4 L 13.5 42.6 M 13.5 37.4 L 10.5 42.6, colour: "#96d8ff", width: 0.7}
  - {path: M 91 9 L 97 9 M 92.5 6.4 L 95.5 11.6 M 95.5 6.4 L 92.5 11.6, colour: "#96d8ff", width: 0.7}
  - {path: M 108 24 L 114 24 M 109.5 21.4 L 112.5 26.6 M 112.5 21.4 L 109.5 26.6, colour: "#96d8ff", width: 0.7}
  - {path: M 106 62 L 112 62 M 107.5 59.4 L 110.5 64.6 M 110.5 59.4 L 107.5 64.6, colour: "#96d8ff", width: 0.7}
  - {path: M 97 80 L 103 80 M 98.5 77.4 L 101.5 82.6 M 101.5 77.4 L 98.5 82.6, colour: "#96d8ff", width: 0.7}
parts:
  - strokes:  # the big ball
      - {path: O 60 78 18, shade: true}
  - strokes:  # the middle ball
      - {path: M 52 61.5 Q 42 52 50 41 Q 60 45 70 41 Q 78 52 68 61.5 Q 60 58 52 61.5, shade: true}
  - strokes:  # the head
      - {path: O 60 30 11}
  - strokes:  # an arm
      - {path: M 46.5 51 L 29 41 M 34 44 L 33 37 M 34 44 L 27 46, colour: "#e6bd8a", width: 1.5}
  - strokes:  # the other arm
      - {path: M 73.5 51 L 91 41 M 86 44 L 87 37 M 86 44 L 93 46, colour: "#e6bd8a", width: 1.5}
  - strokes:  # the buttons
      - {path: O 60 53 1.3 O 60 69 1.5 O 60 77 1.5 O 60 85 1.5, colour: "#ff9d9d", shade: true, width: 1.5}
  - strokes:  # the scarf
      - {path: M 50 38 Q 60 44 70 38 L 71 42 Q 60 48 49 42 Z, colour: "#ff9d9d", shade: true, width: 1.4}
      - {path: M 66 45 L 70 43 L 73 56 L 68 57 Z, colour: "#ff9d9d", shade: true, width: 1.4}
  - strokes:  # the hat
      - {path: M 46 20 L 74 20, colour: "#cdb4ff", width: 1.7}
      - {path: M 52 20 L 51 4 L 69 4 L 68 20 Z, colour: "#cdb4ff", shade: true}
      - {path: M 52.5 16.5 L 67.5 16.5, colour: "#f8e978", width: 1.8}
  - strokes:  # the nose
      - {path: M 59.5 29.5 L 69 32 L 59.5 33 Z, colour: "#ffb46e", shade: true, width: 1.2}
  - strokes:  # the smile
      - {path: O 56 27 0.7 O 64 27 0.7, shade: true, width: 1.2}
      - {path: M 54 34 Q 59 39.5 64 36, width: 1}
