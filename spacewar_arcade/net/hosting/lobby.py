"""What a host has chosen for its table, and how a guest is told of it."""

from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.texts import texts_in
from spacewar_arcade.engine.sharing import Setting, Sharing, Value, Wording
from spacewar_arcade.i18n import pmsg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.phrases import Lender, Phrase


def _chosen(setting: Setting) -> Wording:
    if setting.choices is None:
        return pmsg("switch", "On") if setting.value else pmsg("switch", "Off")
    return setting.choices[setting.value]


class Lobby:
    def __init__(self, library: Library, sharing: Sharing, plan: Seating) -> None:
        self.settings: list[Setting] = []
        self.picks: dict[str, Wording] = {}
        self._library, self._sharing, self._plan = library, sharing, plan
        self._lender = Lender(library)

    @property
    def rules(self) -> list[tuple[Wording, Wording]]:
        return [(setting.label, _chosen(setting)) for setting in self.settings]

    def read(self, **changes: Value) -> None:
        """Raises InputError or ProblemError, and then changes nothing."""
        options = self._plan.options | changes
        settings = self._sharing.settings(self._library, options)
        options |= {setting.name: setting.value for setting in settings}
        self.picks = dict(self._sharing.picks(self._library, options))
        self.settings, self._plan.options = settings, options

    def choose(self, name: str, value: Value) -> None:
        if any(setting.name == name and setting.shapes_others for setting in self.settings):
            self.read(**{name: value})
        else:
            self._plan.options[name] = value
            self.settings = [
                replace(s, value=value) if s.name == name else s for s in self.settings
            ]

    def texts_of(self, value: object) -> protocol.Texts:
        return protocol.Texts(self._lender.catalogs(text for _keys, text in texts_in(value)))

    def messages(self, seat: int, sitters: tuple[protocol.Sitter, ...]) -> list[object]:
        rules = tuple((Phrase.of(label), Phrase.of(value)) for label, value in self.rules)
        picks = {pick: Phrase.of(name) for pick, name in self.picks.items()}
        return [
            self.texts_of([self.rules, self.picks]),
            protocol.Lobby(seat, sitters, rules, picks),
        ]
