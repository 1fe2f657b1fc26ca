"""What the fuzzer feeds. Each target takes any bytes, and must give a result or a message.

The product is imported inside the functions, since what is imported earlier is not instrumented.
"""

import shutil
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import Mock, patch

from tests.support.mangling import with_a_json_line_mangled, with_another_effect

FIXTURES = Path(__file__).parents[1] / "fixtures"
Parse = Callable[[bytes], None]
_BACKUP = FIXTURES / "household/v1-backup.zip"
_TURNS_PLAYED = 3


@dataclass(frozen=True)
class Target:
    prepare: Callable[[Path], Parse]  # It is given a folder of its own.
    seeds: Callable[[], list[bytes]]
    mangle: Callable[[bytes, Random], bytes] | None = None  # It makes most of the changes.
    watched: tuple[str, ...] = ("**/*.py",)  # Coverage of these files guides the fuzzer.


def _files(*patterns: str) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in sorted(FIXTURES.glob(pattern))]


def _lines(*patterns: str) -> list[bytes]:
    return b"".join(_files(*patterns)).splitlines()


def _place_in_copy(sample: str, folder: Path) -> Path:
    top, _slash, name = sample.partition("/")
    return shutil.copytree(FIXTURES / top, folder / "home") / name


def _content(sample: str, folder: Path) -> Parse:
    from spacewar_arcade.content.kinds import read_file
    from spacewar_arcade.content.library import Library
    from spacewar_arcade.workshop.all_content import all_kinds

    path = _place_in_copy(sample, folder)
    kinds = all_kinds()

    def parse(data: bytes) -> None:
        path.write_bytes(data)
        reading = read_file(path, kinds, Library())
        assert reading
        assert all(str(problem) for problem in reading.problems)

    return parse


def _content_target(sample: str) -> Target:
    return Target(partial(_content, sample), partial(_files, sample))


def _lists(folder: Path) -> Parse:
    from spacewar_arcade.games.hangman.content.lists.list_text import ListText
    from spacewar_arcade.storage.problems import InputError, ProblemError

    read = _content("hangman/v1/assets/wordlists/mascotas.txt", folder)

    def parse(data: bytes) -> None:
        read(data)
        with suppress(ProblemError, InputError):
            ListText(data.decode(errors="replace")).as_plain("Title", "en")

    return parse


def _gcg(folder: Path) -> Parse:
    from spacewar_arcade.content.library import Library
    from spacewar_arcade.games.words.content.variants import load_variant
    from spacewar_arcade.games.words.review.gcg import read_gcg
    from spacewar_arcade.storage.problems import InputError, ProblemError

    rules = load_variant(Library(), "tiny").rules
    path = folder / "game.gcg"

    def parse(data: bytes) -> None:
        path.write_bytes(data)
        with suppress(ProblemError, InputError):
            read_gcg(path, rules)

    return parse


def _rosters(folder: Path) -> Parse:
    from spacewar_arcade.games.hangman.lessons.rosters.reader import read_roster, show_roster
    from spacewar_arcade.storage.problems import ProblemError

    path = folder / "class.csv"

    def parse(data: bytes) -> None:
        path.write_bytes(data)
        with suppress(ProblemError):
            assert all(pupil["name"] for pupil in show_roster(path, warnings=[])["pupils"])
        with suppress(ProblemError):
            read_roster(data.decode(errors="replace"))  # as when it is pasted

    return parse


def _effects(folder: Path) -> Parse:
    """A theme that is accepted is also explained, played for a few turns, saved and loaded."""
    from spacewar_arcade.content.library import Library
    from spacewar_arcade.engine.bots import choice_of
    from spacewar_arcade.engine.game import MatchRequest
    from spacewar_arcade.engine.match import Match
    from spacewar_arcade.engine.saves import MatchFormat
    from spacewar_arcade.games.spacewar.game import GAME
    from spacewar_arcade.games.spacewar.options import BattleOptions
    from spacewar_arcade.games.spacewar.wording import explanations
    from spacewar_arcade.games.spacewar.wording.damage_log import turn_log
    from spacewar_arcade.storage.problems import InputError, ProblemError

    root = _place_in_copy("effects/v1", folder)
    options = BattleOptions(theme="deep", mission="dive")

    def explain(match: Match) -> None:
        theme = match.setup.theme
        for ability in theme.abilities.values():
            explanations.explain_ability(theme, ability)
        for weapon in theme.weapons.values():
            explanations.explain_weapon(theme, match.state.ships[0].identity.stats, weapon)
        for terrain in theme.terrain.values():
            explanations.explain_terrain(theme, terrain)

    def parse(data: bytes) -> None:
        (root / "themes/deep/theme.yaml").write_bytes(data)
        try:
            match = Match.of(GAME, MatchRequest(Library().with_root(root), options, seed=1))
        except (ProblemError, InputError):
            return
        explain(match)
        while match.to_act and len(match.history(0)) < _TURNS_PLAYED:
            seat = min(match.to_act)
            move = choice_of(GAME.bot("easy"), match.observe(seat), match.bot_random(seat))
            match.play(seat, move)
        for turn in match.history(0):
            turn_log(match.observe(0), turn)
        saved = MatchFormat(game=GAME)
        assert saved.decode(saved.encode(match), Path()).state == match.state

    return parse


def _invitations(_folder: Path) -> Parse:
    from spacewar_arcade.net.invitations import LONGEST_TEXT, read_invitation
    from spacewar_arcade.storage.problems import InputError

    def parse(data: bytes) -> None:
        try:
            invitation = read_invitation(data.decode(errors="replace"))
        except InputError as error:
            reason = str(error.message)
            assert reason
            return
        # A guest can pass the invitation on.
        if invitation.fingerprint and len(str(invitation)) <= LONGEST_TEXT:
            assert read_invitation(str(invitation)) == invitation

    return parse


def _typed_moves(_folder: Path) -> Parse:
    """A move that is read goes to the rules too."""
    from spacewar_arcade.engine.rules import IllegalMove
    from spacewar_arcade.engine.saves import load_match
    from spacewar_arcade.games.battleships.game import GAME as BATTLESHIPS
    from spacewar_arcade.games.battleships.rules import typed_move as squares
    from spacewar_arcade.games.battleships.rules.fleet_placement import FleetPlacement
    from spacewar_arcade.games.words.game import GAME as WORDS
    from spacewar_arcade.games.words.rules.typed_move import read_move

    words = load_match(WORDS, FIXTURES / "words/v1/saves/words.json")
    battle = load_match(BATTLESHIPS, FIXTURES / "battleships/v1/saves/battleships.json")
    blind = load_match(BATTLESHIPS, FIXTURES / "battleships/v1/saves/battleships/blind.json")
    readers = [
        (words, read_move),
        (battle, squares.read_shots),
        (battle, squares.read_sweep),
        (blind, squares.read_shots),
    ]
    placement = FleetPlacement(battle.observe(0).fleet, battle.observe(0).sea, Random(1))

    def parse(data: bytes) -> None:
        text = data.decode(errors="replace")
        for match, read in readers:
            seat = min(match.to_act)
            try:
                match.game.rules.play(match.state, seat, read(text, match.observe(seat)), Random(1))
            except IllegalMove as error:
                reason = str(error.reason)
                assert reason
        with suppress(IllegalMove):
            squares.read_berth(text, placement, ship=0)

    return parse


def _backup_members() -> dict[str, bytes]:
    with zipfile.ZipFile(_BACKUP) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _backup_seeds() -> list[bytes]:
    """A seed is a whole zip file, or one member to put into it: a line with its name, then it."""
    members = _backup_members() | {"spacewar.ini": (FIXTURES / "v1/spacewar.ini").read_bytes()}
    return [_BACKUP.read_bytes(), *(f"{name}\n".encode() + data for name, data in members.items())]


def _backups(folder: Path) -> Parse:
    """What is restored is then listed, as the launcher does."""
    from spacewar_arcade.engine.background import finish
    from spacewar_arcade.household.restore import restore_backup
    from spacewar_arcade.household.today import today_of
    from spacewar_arcade.household.under_way import all_under_way, summary_of
    from spacewar_arcade.storage.folders import Folders
    from spacewar_arcade.storage.home import Home
    from spacewar_arcade.storage.problems import InputError, ProblemError

    members = _backup_members()
    path = folder / "backup.zip"
    place = folder / "home"

    def pack(data: bytes) -> None:
        name, _line_break, contents = data.partition(b"\n")
        with zipfile.ZipFile(path, "w") as archive:
            changed = {name.decode(errors="replace").strip("\0") or "x": contents}
            for member, packed in (members | changed).items():
                archive.writestr(zipfile.ZipInfo(member), packed)

    def parse(data: bytes) -> None:
        shutil.rmtree(place, ignore_errors=True)
        if data.startswith(b"PK"):
            path.write_bytes(data)
        else:
            pack(data)
        try:
            finish(restore_backup(Home(Folders.under(place)), path))
        except ProblemError:
            assert not place.exists(), "a backup that was refused has changed the home"
        except InputError:
            pass
        home = Home(Folders.under(place))
        ids = [player.id for player in home.players.everyone]
        assert len(set(ids)) == len(ids)
        for player in home.players.present:
            home.turn_to(player)
            under_way = all_under_way(home)
            today_of(home, date(2027, 1, 1), under_way)
            for saved in under_way:
                summary_of(home, saved)
        assert set(folder.iterdir()) <= {path, place}

    return parse


def _messages(_folder: Path) -> Parse:
    from spacewar_arcade.net import protocol

    def parse(data: bytes) -> None:
        for kind in (protocol.FromHost, protocol.FromGuest):
            with suppress(ValueError):
                protocol.decode(kind, data.decode())

    return parse


def _from_a_server(folder: Path) -> Parse:
    """A guest and the launcher's watcher hear each line as a message. No socket is opened."""
    from spacewar_arcade.content.library import Library
    from spacewar_arcade.games.registry import TURN_GAMES
    from spacewar_arcade.net import protocol
    from spacewar_arcade.net.addresses import Address
    from spacewar_arcade.net.certificates import Certificate
    from spacewar_arcade.net.joining import served_matches, watcher
    from spacewar_arcade.net.joining.guest import Guest
    from spacewar_arcade.storage.folders import Folders
    from spacewar_arcade.storage.home import Home
    from spacewar_arcade.storage.problems import ProblemError

    address = Address("127.0.0.1", 9)
    place = folder / "home"

    def hear(home: Home, guest: Guest, line: bytes) -> None:
        message = protocol.decode(protocol.FromHost, line.decode())
        if not isinstance(message, protocol.News):
            guest._hear(Mock(), message)
            return
        with patch.object(watcher, "Call"):
            request = watcher._NewsRequest(home, address, served_matches.held(home))
        for news in message.tables:
            request._note(news)

    def parse(data: bytes) -> None:
        shutil.rmtree(place, ignore_errors=True)
        home = Home(Folders.under(place))
        guest = Guest(home, Library(), TURN_GAMES, address, "K7M2P", "Ada")
        guest._hear(Mock(), Certificate(b"made up"))
        with suppress(ValueError, ProblemError):  # The guest hangs up on these.
            for line in data.splitlines():
                hear(home, guest, line)
                if guest.failure:
                    break
        shown = [guest.failure, guest.late_seats, guest.forfeit, *guest.picks.values()]
        shown += [text for line in guest.rules for text in line]
        for path in served_matches.files(home):  # Whatever was stored must be read again.
            summary = served_matches.read(home, path).summary()
            shown += [one.wording for one in (summary.title, summary.state, *summary.opponents)]
        for text in shown:
            str(text)  # A phrase is put together only when it is shown.

    return parse


TARGETS = {
    "rules": _content_target("words/v1/rules/words/small.ini"),
    "gcg": Target(_gcg, partial(_files, "words/v1/records/game.gcg")),
    "lists": Target(_lists, partial(_files, "hangman/v1/assets/wordlists/*")),
    "tables": _content_target("hangman/v1/assets/wordlists/own.csv"),
    "lexicons": _content_target("words/v1/assets/lexicons/club.txt"),
    "maps": _content_target("spacewar/themes/frontier/maps/own.yaml"),
    "fleets": _content_target("battleships/v1/rules/battleships/reef.yaml"),
    "effects": Target(
        _effects,
        partial(_files, "effects/v1/themes/deep/theme.yaml"),
        with_another_effect,
        watched=("games/spacewar/rules/effects/*.py", "games/spacewar/content/checks/*.py"),
    ),
    "invitations": Target(
        _invitations,
        partial(_lines, "typed/invitations.txt"),
        watched=("net/invitations.py", "net/addresses.py"),
    ),
    "typed-moves": Target(
        _typed_moves, partial(_lines, "typed/moves.txt"), watched=("games/*/rules/typed_move.py",)
    ),
    "rosters": Target(
        _rosters,
        partial(_files, "hangman/rosters/*"),
        watched=("games/hangman/lessons/rosters/*.py", "games/hangman/content/tables/*.py"),
    ),
    "backups": Target(
        _backups, _backup_seeds, with_a_json_line_mangled, ("household/*.py", "storage/*.py")
    ),
    "messages": Target(
        _messages,
        partial(_lines, "network/v1/heard/*", "network/server-v1/*.jsonl"),
        with_a_json_line_mangled,
        watched=("net/protocol.py",),
    ),
    "from-a-server": Target(
        _from_a_server,
        partial(_files, "network/server-v1/heard.jsonl"),
        with_a_json_line_mangled,
        watched=("net/protocol.py", "net/joining/*.py"),
    ),
}
