kind: fleet
version: 1
name: Lagoon
rows: 7
columns: 7
ships:
  - name: Destroyer
    letter: D
    length: 3
    picture: ../../assets/images/battleships/destroyer.png
  - name: Submarine
    letter: S
    length: 3
    picture: ../../assets/images/battleships/submarine.png
  - name: Minesweeper
    letter: M
    length: 2
    picture: ../../assets/images/battleships/minesweeper.png
  - name: PT Boat
    letter: P
    length: 2
    picture: ../../assets/images/battleships/pt-boat.png
