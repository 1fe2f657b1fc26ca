"""Plays sounds, a limited number at once, and one loop of music."""

import time
from collections import deque
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import pyglet.media
from pyglet.media.codecs.base import AudioData, AudioFormat

from spacewar_arcade.content.kept_media import KeptMedia
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.media import read_sound
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.home import Home
from spacewar_arcade.ui import internals

MOST_VOICES = 12
_SLOT = 0.05  # A sound's loudest sample is known for each slot of this many seconds.
_CEILING = 0.95  # All sounds together stay below this share of full volume.

_INAUDIBLE = 0.001  # A sound that would be quieter than this is not played.
_SAMPLE_BITS = 16
_LOUDEST_SAMPLE = 32767


def has_sound_device() -> bool:
    driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    return driver is not None and not internals.is_silent_driver(driver)


class Clip:
    """A decoded sound. `peaks` has its loudest sample in each slot, as a share of full volume."""

    def __init__(self, frames: Any, rate: int) -> None:
        # `frames` is an array with a row for each moment and a column for each channel.
        self.data: bytes = frames.tobytes()
        self.format = AudioFormat(frames.shape[1], _SAMPLE_BITS, rate)
        frames_per_slot = max(1, round(rate * _SLOT))
        self.peaks: list[float] = []
        for start in range(0, len(frames), frames_per_slot):
            slot = frames[start : start + frames_per_slot]
            loudest = max(int(slot.max()), -int(slot.min()))
            self.peaks.append(loudest / _LOUDEST_SAMPLE)
        self.peak = max(self.peaks, default=0)


class ClipSource(pyglet.media.Source):
    """Feeds a clip to a player. It loops by itself, since restarting a player leaves a gap."""

    def __init__(self, clip: Clip, loops: bool) -> None:
        self.audio_format: Any = clip.format
        self._data = clip.data
        self._loops = loops
        self._read = 0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """Moves to that time, as a player does to rewind a sound that has ended."""
        self._read = (
            round(timestamp * self.audio_format.sample_rate) * self.audio_format.bytes_per_frame
        )

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        data = self._data[self._read : self._read + num_bytes]
        self._read += len(data)
        while self._loops and self._data and len(data) < num_bytes:
            more = self._data[: num_bytes - len(data)]
            data = data + more
            self._read = len(more)
        return AudioData(data, len(data)) if data else None


class Speaker:
    def __init__(self, library: Library, home: Home, works: bool) -> None:
        self._media = KeptMedia(library, home.folders)
        self._home = home
        self._clips: dict[str, Clip | None] = {}
        self.voices: deque[Any] = deque()
        self._music_name = ""
        self._music_level = 0.0
        self._music: Any = None
        self._music_peak = 0.0
        # This sums the peaks of all voices in each slot of time.
        self._booked: dict[int, float] = {}
        self.works = works
        self.start: Callable[[ClipSource, float], Any] = _start
        if not works:
            self._no_device()

    def _no_device(self) -> None:
        self.works = False
        self._home.tell(msg("No sound device was found, so the games are silent."))

    def effect(self, name: str) -> None:
        self._play(name, self._home.display.values.effects_volume)

    def interface(self, sound_id: str) -> None:
        self._play(f"assets/sounds/{sound_id}.wav", self._home.display.values.interface_volume)

    def music(self, name: str) -> None:
        """Loops a file, or stops if the name is empty.

        The same name again only updates the volume.
        """
        level = self._level(self._home.display.values.music_volume)
        is_same_music = name == self._music_name
        if (is_same_music and level == self._music_level) or not self.works:
            return
        if not is_same_music or not level:
            self._stop_music()
        self._music_name = name
        self._music_level = level
        clip = self._clip(name) if level else None
        self._music_peak = clip.peak * level if clip else 0
        try:
            if self._music:
                self._music.volume = level
            elif clip:
                self._music = self.start(ClipSource(clip, loops=True), level)
        except Exception:  # Each driver has its own errors for a device that went away.
            self._no_device()

    def _stop_music(self) -> None:
        if self._music:
            self._music.delete()
        self._clips.pop(self._music_name, None)  # Music is too large to keep.
        self._music = None
        self._music_name = ""
        self._music_level = 0.0

    def _level(self, volume: int) -> float:
        """Combines a volume with the overall one, both in percent, into a share of full volume."""
        return volume * self._home.display.values.volume / 10_000

    def _unclipped_level(self, clip: Clip, level: float) -> float:
        """Lowers the level as far as it takes to keep all voices together from clipping.

        It then books the clip's peaks, so that later sounds allow for it.
        """
        now = int(time.perf_counter() / _SLOT)
        self._booked = {slot: peak for slot, peak in self._booked.items() if slot >= now}
        # A sound does not begin on the edge of a slot, so each peak may fall into two.
        peaks = [max(pair) for pair in pairwise([0, *clip.peaks, 0])]
        # However loud the music is, the effects keep half of the room.
        room = max(_CEILING - self._music_peak, _CEILING / 2)
        for slot, peak in enumerate(peaks, now):
            if peak:
                level = min(level, (room - self._booked.get(slot, 0)) / peak)
        for slot, peak in enumerate(peaks, now):
            self._booked[slot] = self._booked.get(slot, 0) + peak * level
        return level

    def _play(self, name: str, volume: int) -> None:
        level = self._level(volume)
        clip = self._clip(name) if self.works and level else None
        if clip is None:
            return
        level = self._unclipped_level(clip, level)
        if level < _INAUDIBLE:
            return
        for finished in [voice for voice in self.voices if not voice.playing]:
            self.voices.remove(finished)
            finished.delete()
        if len(self.voices) >= MOST_VOICES:
            self.voices.popleft().delete()
        try:
            self.voices.append(self.start(ClipSource(clip, loops=False), level))
        except Exception:  # Each driver has its own errors for a device that went away.
            self._no_device()

    def _clip(self, name: str) -> Clip | None:
        if name not in self._clips:
            self._clips[name] = None
            if name and (path := self._media.library.find_media(name)):
                try:
                    self._clips[name] = Clip(*read_sound(path))
                except Fault:
                    self._home.tell(msg("The sound {path} cannot be played.", path=path))
        return self._clips[name]

    def forget(self) -> None:
        """Drops the decoded sounds, so that they are read again when they next start."""
        self._clips.clear()

    def close(self) -> None:
        self._stop_music()
        while self.voices:
            self.voices.pop().delete()


def _start(source: ClipSource, level: float) -> pyglet.media.Player:
    player = pyglet.media.Player()
    player.volume = level
    player.queue(source)
    player.play()
    return player
