"""The synthesiser, and each game's sounds."""
