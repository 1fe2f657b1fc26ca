"""What a guest stores of a table at a server, so that the launcher can list it with no call."""

from dataclasses import replace

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.net.protocol import Lobby, PositionMessage, SeatStatus, Standing


def _bot_names(game: TurnGame, lobby: Lobby) -> dict[str, Phrase]:
    bots = [status.bot for status in lobby.seats if status.occupant == "bot" and status.bot]
    return {bot: Phrase.of(game.options.bot_title(bot)) for bot in bots}


def _opponents(lobby: Lobby) -> tuple[SeatStatus, ...]:
    """Returns the other seats. Guests are noted as away, so their coming and going is no change."""
    others = [status for seat, status in enumerate(lobby.seats) if seat != lobby.seat]
    return tuple(replace(status, is_here=status.occupant != "guest") for status in others)


def _standing(lobby: Lobby, position: PositionMessage) -> Standing:
    if position.outcome or lobby.forfeited:
        return "waiting" if lobby.seats[lobby.seat].wants_rematch else "over"
    return "yours" if lobby.seat in position.to_act else "theirs"


def of_lobby(game: TurnGame, lobby: Lobby) -> dict[str, object]:
    """Returns the fields of a `ServedMatch` that follow from the lobby."""
    return {
        "opponents": _opponents(lobby),
        "title": lobby.title,
        "bot_names": _bot_names(game, lobby),
        "seen_phrases": max((said.number for said in lobby.chat or ()), default=0),
    }


def of_position(lobby: Lobby, position: PositionMessage, moves_seen: int) -> dict[str, object]:
    """Returns the fields of a `ServedMatch` that follow from the latest position."""
    return {
        "standing": _standing(lobby, position),
        "match": position.match,
        "seen_match": position.match,
        "seen_moves": moves_seen,
    }
