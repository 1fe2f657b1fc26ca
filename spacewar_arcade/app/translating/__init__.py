"""Translating on the screen: marks, an editor beside each text, and the progress made."""
