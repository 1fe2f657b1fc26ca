"""The word game's opponents. `options.BOTS` lists them."""
