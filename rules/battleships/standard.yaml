kind: fleet
version: 1
name: High Seas
rows: 10
columns: 10
ships:
  - name: Aircraft Carrier
    letter: A
    length: 5
    picture: ../../assets/images/battleships/carrier.png
  - name: Battleship
    letter: B
    length: 4
    picture: ../../assets/images/battleships/battleship.png
  - name: Destroyer
    letter: D
    length: 3
    picture: ../../assets/images/battleships/destroyer.png
  - name: Submarine
    letter: S
    length: 3
    picture: ../../assets/images/battleships/submarine.png
  - name: PT Boat
    letter: P
    length: 2
    picture: ../../assets/images/battleships/pt-boat.png
