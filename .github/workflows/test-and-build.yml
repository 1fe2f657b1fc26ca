name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      # These runners have no OpenGL 3.3. scripts/wine runs the window's tests for Windows.
      - name: Test all that needs no window
        if: runner.os != 'Linux'
        run: python scripts/test --numprocesses=auto -m "not window"
      - name: Build
        run: python scripts/build
      - name: Run the build
        run: |
          "dist/Spacewar Arcade/spacewar-arcade" check
          "dist/Spacewar Arcade/spacewar-arcade" sim spacewar --games 10
          "dist/Spacewar Arcade/spacewar-arcade" sim words --games 2
      - name: Pack it, with its permissions
        run: |
          game="Spacewar Arcade"
          if [ "$RUNNER_OS" = macOS ]; then game="$game.app"; fi
          tar -czf "spacewar-arcade-$RUNNER_OS.tar.gz" -C dist "$game"
      - uses: actions/upload-artifact@v4
        with:
          name: spacewar-arcade-${{ runner.os }}
          path: spacewar-arcade-*.tar.gz
