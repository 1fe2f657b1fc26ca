"""Word lists: reading, compiling, caching and explaining them."""
