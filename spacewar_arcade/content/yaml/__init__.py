"""Reads and edits YAML, in which every value knows its file and line."""
