"""A server with many tables, which wait in a database between moves."""
