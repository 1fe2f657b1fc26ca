"""What a host has chosen for its table, and how a guest is told of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.texts import texts_in
from spacewar_arcade.engine.game import MatchRequest, TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.options import PICK, MatchOptions, Offer, Wording
from spacewar_arcade.engine.parts.hosting import PickCard
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.i18n import Message, msg, pmsg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.translations import Catalogs, TranslationFinder
from spacewar_arcade.storage.scores import Scores


@dataclass(frozen=True)
class TableOffer:
    """What every guest is told of a table's rules. It is plain data, which needs no library."""

    rules: tuple[tuple[Phrase, Phrase], ...] = ()
    picks: dict[str, Phrase] = field(default_factory=dict)
    cards: dict[str, protocol.Card] = field(default_factory=dict)
    catalogs: Catalogs = field(default_factory=dict)


class TableChoices:
    """Holds the options that a host chooses, and what the game offers for them."""

    def __init__(
        self, library: Library, game: TurnGame, plan: Seating, translations: TranslationFinder
    ) -> None:
        self.options: MatchOptions = game.options.of(plan.options)
        self.offer: Offer = {}
        self.cards: dict[str, PickCard] = {}
        self._library = library
        self._game = game
        self._plan = plan
        self._translations = translations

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

    def catalogs_for(self, value: object) -> Catalogs:
        return self._translations.catalogs(text for _keys, text in texts_in(value))

    def for_guests(self) -> TableOffer:
        rules = tuple((Phrase.of(label), Phrase.of(value)) for label, value in self.rules)
        picks = {pick: Phrase.of(name) for pick, name in self.picks.items()}
        cards = {
            pick: protocol.Card(card.picture, tuple(map(Phrase.of, card.traits)))
            for pick, card in self.cards.items()
        }
        catalogs = self.catalogs_for([self.rules, self.picks, self.cards])
        return TableOffer(rules, picks, cards, catalogs)

    @property
    def seat_range(self) -> range:
        return self._game.seats_for(self.options)

    @property
    def why_not_these_seats(self) -> Message | None:
        if len(self._plan.chairs) < self.seat_range[0]:
            return msg("It takes at least two players.")
        if len(self._plan.chairs) > self.seat_range[-1]:
            return msg("There are too many seats for these rules.")
        return None

    def new_match(
        self, previous_setup: object = None, seed: int | None = None, scores: Scores | None = None
    ) -> Match:
        """Raises InputError or ProblemError, also for a word list that cannot be loaded."""
        chosen = self.options.seated([chair.choice() for chair in self._plan.chairs])
        request = MatchRequest(self._library, chosen, scores, previous_setup, seed, is_hosted=True)
        match = Match.of(self._game, request)
        self._game.loaded(match.state)
        return match
