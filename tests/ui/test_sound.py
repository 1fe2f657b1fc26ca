import time

import numpy as np
import pytest
import soundfile

from scripts.assets.make_sounds import loudness
from spacewar_arcade.content import media
from spacewar_arcade.games.spacewar.content.themes import load_theme
from tests.helpers import FIXTURES, ROOT
from tests.support.tour.pilot import start_battle

TONE = 0.5 * np.sin(np.arange(8000) / 8000 * 2 * np.pi * 200)
SHIPPED = [path for folder in ("assets", "themes") for path in sorted((ROOT / folder).rglob("*"))]


class Voice:
    playing = True

    def __init__(self, source, level):
        self.source, self.volume = source, level

    def delete(self):
        self.playing = False


def listen(driver):
    voices, speaker = [], driver.window.speaker
    speaker.works, speaker.start = True, lambda *own: voices.append(Voice(*own)) or voices[-1]
    driver.picture()
    return voices


@pytest.fixture
def record(write):
    def record(name, samples=TONE, subtype=None):
        soundfile.write(path := write(name, ""), samples, 8000, subtype)
        return path

    return record


@pytest.fixture
def theme(write):
    write("themes/loud/a.png", (FIXTURES / "mod/themes/proving/needle.png").read_bytes())
    races = "name: Loud\nraces: {a: {name: A, picture: a.png}}\n"
    return lambda more: write("themes/loud/theme.yaml", races + more)


@pytest.mark.parametrize(
    ("name", "subtype"),
    [
        ("a.ogg", None),
        ("a.mp3", None),
        ("a.flac", None),
        *(("a.wav", s) for s in ("PCM_U8", "PCM_24", "FLOAT")),
    ],
)
def test_every_format_loads_at_its_own_level(record, theme, library, name, subtype):
    path = record(f"themes/loud/{name}", subtype=subtype)
    theme(f"sounds: {{hit: {name}, engines: null}}")
    sounds = load_theme(library, "loud").sounds
    assert (sounds.hit, sounds.engines) == (f"themes/loud/{name}", "")
    assert media.read_sound(path)[0].max() / 32767 == pytest.approx(0.5, abs=0.06)


def test_a_replacement_may_have_another_format_and_is_checked(
    record, write, library, run, monkeypatch
):
    own = (
        record("mods/m/assets/sounds/click.ogg"),
        record("mods/m/assets/music/final-hope-theme.wav"),
    )
    library = library.with_root(own[0].parents[2])
    asked = "assets/sounds/click.wav", "assets/music/final-hope-theme.ogg"
    assert tuple(map(library.find_media, asked)) == own
    mod = write("mods/m/assets/sounds/words/tile.mp3", "no sound").parents[3]
    monkeypatch.setattr(media, "MAX_SAMPLES", 7999)
    code, out, _ = run("check", mod)
    assert (code, out.count("longer than the limit"), "not a readable sound" in out) == (1, 2, True)
    assert run("install", mod, "--force")[0] == 1


def test_sounds_together_never_clip_and_few_play_at_once(launch, monkeypatch):
    driver = launch(volume=100, music_volume=0)
    voices, now = listen(driver), [0.0]
    monkeypatch.setattr("spacewar_arcade.ui.sound.time.perf_counter", lambda: now[0])
    mix, rate = np.zeros(10 * 22_050), 22_050
    for n in range(200):
        now[0], before = n * 0.023, len(voices)
        driver.window.speaker.effect(f"assets/sounds/{('explosion', 'hit', 'phasers')[n % 3]}.wav")
        for voice in voices[before:]:
            samples = np.frombuffer(voice.source._data, "<i2") / 32767 * voice.volume
            mix[(start := round(now[0] * rate)) : start + len(samples)] += samples
    assert (voices[0].volume, 0.5 < np.abs(mix).max() < 1) == (1, True)
    assert sum(voice.playing for voice in voices) == 12


def test_music_loops_with_no_gap_and_follows_its_volume_and_the_screen(launch):
    driver = launch(volume=50, music_volume=40, interface_volume=0)
    voices, window = listen(driver), driver.window
    driver.wait(0.1)
    [launcher] = voices
    whole = launcher.source._data
    assert launcher.source.get_audio_data(len(whole) + 100).data == whole + whole[:100]
    window.change_settings(music_volume=80)
    driver.wait(0.1)
    assert (launcher.volume, launcher.playing) == (0.4, True)
    for game, playing in (("spacewar", [False, True]), ("words", [False, False])):
        driver.open_game(game)
        driver.wait(0.1)
        assert [voice.playing for voice in voices] == playing


@pytest.mark.parametrize(
    ("flags", "music"),
    [
        ({}, "theme.ogg"),
        ({"map": "m"}, "map.ogg"),
        ({"mission": "a"}, "map.ogg"),
        ({"mission": "b"}, None),
    ],
)
def test_a_mission_a_map_and_a_theme_name_music(launch, theme, record, write, flags, music):
    record("themes/loud/theme.ogg"), record("themes/loud/map.ogg")
    theme("music: theme.ogg")
    write("themes/loud/maps/m.yaml", "name: M\nmusic: ../map.ogg\ngrid: [1 . ., . ., . . 2]")
    ships = "ships: [{race: a, side: 1, pilot: player}, {race: a, side: 2, pilot: easy}]"
    write("themes/loud/missions/a.yaml", f"name: A\nmap: m\n{ships}")
    write("themes/loud/missions/b.yaml", f"name: B\nmap: m\nmusic: null\n{ships}")
    driver = launch()
    driver.open_game("spacewar", 1, theme="loud", **flags)
    start_battle(driver)
    assert driver.screen.music == (f"themes/loud/{music}" if music else "")


def test_shipped_sounds_are_even():
    levels = [loudness(*soundfile.read(path)) for path in SHIPPED if path.suffix == ".wav"]
    assert (len(levels) > 50, max(levels) - min(levels) < 12) == (True, True)


@pytest.mark.parametrize("path", [p for p in SHIPPED if p.suffix == ".ogg"], ids=lambda p: p.stem)
def test_the_join_of_a_loop_is_no_rougher_than_the_rest(path):
    samples = soundfile.read(path)[0]
    bends = np.abs(np.diff(np.concatenate([samples[-2:], samples]), 2))
    assert bends[:2].max() <= np.quantile(bends, 0.999)


def test_pyglets_own_player_takes_sounds_to_their_end(launch):
    import pyglet

    speaker = launch().window.speaker
    speaker.works = True
    for _ in range(2):
        speaker.interface("click")
        voice, deadline = speaker.voices[-1], time.monotonic() + 30
        while voice.source and time.monotonic() < deadline:
            time.sleep(0.02)
            pyglet.app.platform_event_loop.dispatch_posted_events()
        assert (voice.source, list(speaker.voices), speaker.works) == (None, [voice], True)
