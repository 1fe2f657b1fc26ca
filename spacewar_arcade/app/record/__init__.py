"""The screen with a player's record in every game, and the computer's top tens."""
