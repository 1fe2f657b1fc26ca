kind: fleet
version: 1
name: Archipelago
rows: 11
columns: 11
islands: |
  ...........
  .......XX..
  ..XX....X..
  ..X........
  ...........
  .....X.....
  ...........
  ........XX.
  .XX.....XX.
  ..X........
  .....X.....
ships:
  - name: Floating Dock
    letter: F
    shape: |
      X..
      X..
      XXX
  - name: Crane Barge
    letter: C
    shape: |
      XXX
      .X.
  - name: Battleship
    letter: B
    length: 4
    picture: ../../assets/images/battleships/battleship.png
  - name: Submarine
    letter: S
    length: 3
    picture: ../../assets/images/battleships/submarine.png
  - name: PT Boat
    letter: P
    length: 2
    picture: ../../assets/images/battleships/pt-boat.png
