"""The word game: the rules, as pure functions over frozen values."""
