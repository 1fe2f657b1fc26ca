"""The commands for mod authors and translators."""
