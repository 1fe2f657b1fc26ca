"""Plays sounds, a limited number at once, and one loop of music."""

import wave
from collections import deque
from collections.abc import Callable
from typing import Any

import pyglet.media
from pyglet.media.codecs.wave import WaveDecoder
from pyglet.util import DecodeException

from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.home import Home

MOST_VOICES = 12


def has_sound_device() -> bool:
    driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    return driver is not None and "silent" not in type(driver).__module__


class Speaker:
    def __init__(self, library: Library, home: Home, works: bool) -> None:
        self._library = library
        self._home = home
        self._sources: dict[str, pyglet.media.StaticSource | None] = {}
        self.voices: deque[Any] = deque()
        self.tune = ""  # the name of the music that is wanted
        self._music: Any = None
        self.works = works
        self.start: Callable[[pyglet.media.StaticSource, float], Any] = _start
        if not works:
            self._no_device()

    def _no_device(self) -> None:
        self.works = False
        self._home.tell(msg("No sound device was found, so the games are silent."))

    def effect(self, name: str) -> None:
        self._play(name, self._home.computer.values.effects_volume)

    def interface(self, sound_id: str) -> None:
        self._play(f"assets/sounds/{sound_id}.wav", self._home.computer.values.interface_volume)

    def music(self, name: str) -> None:
        """Loops it, or with no name stops. Asked for again, it plays on at the present volume."""
        level = self._level(self._home.computer.values.music_volume)
        if self._music and (name != self.tune or not level):
            self._music.delete()
            self._music = None
        if name != self.tune:
            self._sources.pop(self.tune, None)  # music is large
        self.tune = name
        try:
            if self._music:
                self._music.volume = level
            elif name and level and self.works and (source := self._source(name)):
                self._music = self.start(source, level)
                self._music.loop = True
        except Exception:  # each driver has its own errors for a device that went away
            self._no_device()

    def _level(self, volume: int) -> float:
        return volume * self._home.computer.values.volume / 10_000

    def _play(self, name: str, volume: int) -> None:
        level = self._level(volume)
        if not (self.works and level and (source := self._source(name))):
            return
        for finished in [voice for voice in self.voices if not voice.playing]:
            self.voices.remove(finished)
            finished.delete()
        if len(self.voices) >= MOST_VOICES:
            self.voices.popleft().delete()
        try:
            self.voices.append(self.start(source, level))
        except Exception:  # each driver has its own errors for a device that went away
            self._no_device()

    def _source(self, name: str) -> pyglet.media.StaticSource | None:
        if name not in self._sources:
            self._sources[name] = None
            if path := self._library.find(name):
                try:
                    with path.open("rb") as file:
                        source = pyglet.media.load(path.name, file, False, WaveDecoder())
                    self._sources[name] = source  # type: ignore[assignment]
                except (OSError, EOFError, wave.Error, DecodeException):
                    self._home.tell(msg("The sound {path} cannot be played.", path=path))
        return self._sources[name]

    def forget(self) -> None:
        """Sounds are read again when they next start."""
        self._sources.clear()

    def close(self) -> None:
        self.music("")
        while self.voices:
            self.voices.pop().delete()


def _start(source: pyglet.media.StaticSource, level: float) -> pyglet.media.Player:
    player = pyglet.media.Player()
    player.volume = level
    player.queue(source)
    player.play()
    return player
