"""A table's side of the network."""
