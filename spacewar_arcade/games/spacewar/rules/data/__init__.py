"""What a theme, a map and a mission say: the models that check their files."""
