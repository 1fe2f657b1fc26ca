"""The names of a class: as they are kept, and as they come from a paste or a file."""
