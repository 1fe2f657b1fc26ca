"""The computer's admirals. `options.BOTS` lists them."""
