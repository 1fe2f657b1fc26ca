"""The running window: its frames, and the keys, the mouse and the controllers that reach it."""
