"""The commands that play between computers: in the window, or with `--bot` and none."""
