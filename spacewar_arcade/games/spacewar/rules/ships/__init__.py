"""What one ship has and can bear: its weapons, abilities, defences and upgrades."""
