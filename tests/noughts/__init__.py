"""Noughts and crosses: the least that a game must supply. docs/architecture.md points here."""
