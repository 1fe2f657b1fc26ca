"""The life of a match, and the screens that all turn-based games build on."""
