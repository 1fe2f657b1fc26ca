"""The screens around a game from an installed package, and what its view is made with."""
