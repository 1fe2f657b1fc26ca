"""The first screen. It loads no game's rules or views, so that it starts quickly."""
