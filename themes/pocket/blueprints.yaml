# What python -m scripts.assets.make_art paints this theme's pictures from. The game does not read it.
ships:
  brick:
    victory: pixels
    pixels: |
      ..#####..
      #########
      ##.....##
      ##.###.##
      ##.###.##
      ##.....##
      #########
      #########
      .##...##.
  blink:
    victory: pixels
    cloaked: true
    pixels: |
      ....#....
      ...###...
      ..##.##..
      .##...##.
      ##..#..##
      ##.....##
      #.##.##.#
      #..###..#
      #.......#
  dart:
    victory: pixels
    pixels: |
      ....#....
      ....#....
      ...###...
      ...#.#...
      ..#####..
      ..#####..
      .###.###.
      ###...###
      #.......#
  mender:
    victory: pixels
    pixels: |
      ...###...
      ..#####..
      .###.###.
      ####.####
      ##.....##
      ####.####
      .###.###.
      .#.###.#.
      ##.....##
  hopper:
    victory: pixels
    pixels: |
      .##...##.
      ##.....##
      #...#...#
      #..###..#
      ####.####
      ...###...
      ..#####..
      .##...##.
      .#.....#.
  turret:
    pixels: |
      ....#....
      .#..#..#.
      ..#####..
      ..#...#..
      ###.#.###
      ..#...#..
      ..#####..
      .#..#..#.
      ....#....
