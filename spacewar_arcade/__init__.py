"""Spacewar Arcade. The names offered to other programs are in `spacewar_arcade.api`."""

__version__ = "0.1.0"
