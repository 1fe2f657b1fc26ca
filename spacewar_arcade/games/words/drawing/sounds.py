"""Plays the word game's sounds."""

from spacewar_arcade.ui.widgets.base import window


def play_sound(name: str) -> None:
    window().speaker.effect(f"assets/sounds/words/{name}.wav")
