"""The editor of maps and missions."""
