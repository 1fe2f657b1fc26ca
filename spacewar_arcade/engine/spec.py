"""What the rest of the arcade knows about a game. Its code is imported only when asked for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from spacewar_arcade.engine.rules import Bot, Rules
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, suggest

if TYPE_CHECKING:
    from spacewar_arcade.content.kinds import Kind
    from spacewar_arcade.content.library import Library
    from spacewar_arcade.engine.sharing import Sharing

Options: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """A flag of `play`, `host` and `sim`. Its type is its default's; None is optional text."""

    name: str
    default: bool | int | str | None
    help: Message
    sim_only: bool = False
    hosted: bool = False  # a flag of `host` too, although it is `sim_only`
    short: str = ""  # the letter of its one-dash form
    excludes: str = ""  # an option that it cannot go with


@dataclass(frozen=True)
class GameSpec:
    id: str
    title: Message
    pitch: Message
    picture: str
    options: tuple[Option, ...]
    # Import paths, as "module:name".
    kinds_path: str
    setups_path: str  # (library, players, options) -> setups
    view_path: str  # (window, options, seed) -> Screen
    record_path: str = ""  # (scores) -> the launcher's line or None, where points say too little
    scaffold_path: str = ""  # the Scaffold that `new` offers
    convert_path: str = ""  # (folder, warnings) -> the Files of an original's content, or None
    exhibit_path: str = ""  # the Exhibit of its content in the Mods screen
    # A turn-based game has these,
    rules_path: str = ""
    bots_path: str = ""
    resume_path: str = ""  # (window, autosave) -> Screen
    sharing_path: str = ""  # its Sharing
    table_view_path: str = ""  # (window, table) -> the Screen of a hosted match or a replay
    sim_bots: str = ""  # who plays in `sim` unless told otherwise
    sim_report_path: str = ""  # (setups, played, options) -> Report
    sim_shortcut_path: str = ""  # (setup, bots, seed) -> an Outcome had without a Match, or None
    # and any other game this.
    solo_sim_path: str = ""  # (library, options) -> Report

    @property
    def rules(self) -> Rules:
        return cast(Rules, resolve_name(self.rules_path))

    @property
    def bots(self) -> Mapping[str, Bot]:
        return cast(Mapping[str, Bot], resolve_name(self.bots_path) if self.bots_path else {})

    @property
    def sharing(self) -> "Sharing":
        return cast("Sharing", resolve_name(self.sharing_path))

    @property
    def kinds(self) -> Sequence["Kind"]:
        return cast(Sequence["Kind"], resolve_name(self.kinds_path))

    def bot(self, name: str) -> Bot:
        if name not in self.bots:
            raise InputError(suggest(msg("there is no bot “{name}”", name=name), name, self.bots))
        return self.bots[name]

    def setups(self, library: "Library", players: int, options: Options | None = None) -> list[Any]:
        """The setups that `sim` cycles through, with that many players in the first seats."""
        make: Callable[..., list[Any]] = resolve_name(self.setups_path)
        return make(library, players, self.with_defaults(options or {}))

    def with_defaults(self, options: Options) -> Options:
        defaults = {option.name: option.default for option in self.options}
        for name in options.keys() - defaults.keys():
            raise InputError(suggest(msg("there is no option “{name}”", name=name), name, defaults))
        return {**defaults, **options}
