"""Reading and editing YAML, in which every value knows its file and line."""
