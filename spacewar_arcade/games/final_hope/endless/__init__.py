"""Generated levels that grow harder, and a run through them."""
