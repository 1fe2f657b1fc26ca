"""The table before a match, as a host, a guest and the opener of a table at a server see it."""
