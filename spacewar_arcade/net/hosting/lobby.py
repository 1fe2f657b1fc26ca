"""What a host has chosen for its table, and how a guest is told of it."""

from collections.abc import Mapping

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.texts import texts_in
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.options import PICK, MatchOptions, Offer, Wording
from spacewar_arcade.engine.parts.hosting import PickCard
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.i18n import pmsg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.phrases import Lender


class TableChoices:
    def __init__(self, library: Library, game: TurnGame, plan: Seating) -> None:
        self.options: MatchOptions = game.options.of(plan.options)
        self.offer: Offer = {}
        self.cards: dict[str, PickCard] = {}
        self._library = library
        self._game = game
        self._plan = plan
        self._lender = Lender(library)

    @property
    def picks(self) -> Mapping[str, Wording]:
        return self.offer.get(PICK, {})

    @property
    def rules(self) -> list[tuple[Wording, Wording]]:
        return [(line.label, self._chosen(name)) for name, line in self.options.lines().items()]

    def _chosen(self, name: str) -> Wording:
        value = getattr(self.options, name)
        if isinstance(value, bool):
            return pmsg("switch", "On") if value else pmsg("switch", "Off")
        return self.offer.get(name, {}).get(value, str(value))

    def choose(self, **changes: object) -> None:
        """Changes the options, or with none reads the files again.

        Raises InputError or ProblemError.
        """
        options = self.options.but(**changes)
        if not changes or any(options.lines()[name].shapes_others for name in changes):
            options, self.offer = self._game.offer(self._library, options)
            self.cards = self._game.hosting.pick_cards(self._library, options)
        self.options = options
        self._plan.options = dict(options)

    def texts_of(self, value: object) -> protocol.Texts:
        return protocol.Texts(self._lender.catalogs(text for _keys, text in texts_in(value)))

    def messages(self, seat: int, sitters: tuple[protocol.SeatStatus, ...]) -> list[object]:
        rules = tuple((Phrase.of(label), Phrase.of(value)) for label, value in self.rules)
        picks = {pick: Phrase.of(name) for pick, name in self.picks.items()}
        cards = {
            pick: protocol.Card(card.picture, tuple(map(Phrase.of, card.traits)))
            for pick, card in self.cards.items()
        }
        return [
            self.texts_of([self.rules, self.picks, self.cards]),
            protocol.Lobby(seat, sitters, rules, picks, cards),
        ]
