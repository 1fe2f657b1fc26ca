"""A match as one screen sees it: played here, at a host, or watched again."""
