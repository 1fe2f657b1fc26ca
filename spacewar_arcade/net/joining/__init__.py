"""A guest's side of the network."""
