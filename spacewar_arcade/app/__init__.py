"""Start-up and the launcher."""
