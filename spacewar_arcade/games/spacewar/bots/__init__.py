"""SpaceWar's computer captains. `options.BOTS` lists them."""
