"""The window, the widget kit, sound and particles."""
