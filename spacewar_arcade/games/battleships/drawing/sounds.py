"""Plays Battleships' sounds."""

from spacewar_arcade.ui.screen import Window


def play_sound(window: Window, name: str) -> None:
    window.speaker.effect(f"assets/sounds/battleships/{name}.wav")
