kind: fleet
version: 1
name: Open Ocean
rows: 14
columns: 14
ships:
  - name: Flagship
    letter: F
    length: 6
    picture: ../../assets/images/battleships/flagship.png
  - name: Aircraft Carrier
    letter: A
    length: 5
    picture: ../../assets/images/battleships/carrier.png
  - name: Battleship
    letter: B
    length: 4
    picture: ../../assets/images/battleships/battleship.png
  - name: Cruiser
    letter: C
    length: 4
    picture: ../../assets/images/battleships/cruiser.png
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
