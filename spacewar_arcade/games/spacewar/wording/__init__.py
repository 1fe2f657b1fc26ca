"""The rules and what happened, in the player's words."""
