"""One folder a game, and the registry that lists them."""
