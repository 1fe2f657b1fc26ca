"""How the window looks: skins, particles and fonts."""
