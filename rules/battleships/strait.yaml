kind: fleet
version: 1
name: The Strait
rows: 9
columns: 12
islands: |
  ....XXXX....
  .....XX.....
  ............
  ............
  .X........X.
  ............
  ......X.....
  .....XXX....
  ....XXXXX...
ships:
  - name: Sea Fort
    letter: F
    shape: |
      XX
      XX
  - name: Catamaran
    letter: C
    shape: |
      XX.
      .XX
  - name: Tender
    letter: T
    shape: |
      XX
      X.
  - name: Destroyer
    letter: D
    length: 3
    picture: ../../assets/images/battleships/destroyer.png
  - name: PT Boat
    letter: P
    length: 2
    picture: ../../assets/images/battleships/pt-boat.png
