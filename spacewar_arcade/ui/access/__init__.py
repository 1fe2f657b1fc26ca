"""Tells a screen to those who cannot see it: through a screen reader, or in the system's voice."""
