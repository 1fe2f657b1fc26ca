"""What the battle screen says about the sides, the shots and the turn."""

from collections.abc import Sequence

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.labels import RIVAL_NAMES
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.moves import Shot
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.setup import Mode
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui import keys


def side_name(table: Table, seat: Seat) -> str:
    player = table.players[seat]
    if player and player.bot:
        return str(RIVAL_NAMES.get(player.bot, player.bot))
    if table.humans == (seat,):
        return pgettext("player", "You")
    return table.names[seat] or _("Player {number}", number=seat + 1)


def sea_title(table: Table, seat: Seat) -> str:
    if table.players[seat] is None:
        return str(table.observe().fleet.name)
    if table.humans == (seat,):
        return _("Your fleet")
    return _("{player}’s fleet", player=side_name(table, seat))


def toss_words(table: Table, first: Seat) -> str:
    if table.humans == (first,):
        return _("You fire first")
    return _("{player} fires first", player=side_name(table, first))


def turn_words(table: Table, seat: Seat) -> str:
    if table.humans == (seat,):
        return _("Your turn")
    return _("{player}’s turn", player=side_name(table, seat))


def shot_words(fleet: Fleet, shot: Shot) -> str:
    square = str(shot.cell)
    if shot.sunk is not None:
        return _("{square}: {ship} sunk", square=square, ship=fleet.ships[shot.sunk].name)
    return _("{square}: hit", square=square) if shot.hit else _("{square}: miss", square=square)


def volley_words(seen: Observation, volley: Sequence[Shot]) -> str:
    if not seen.blind or len(volley) == 1:
        return shot_words(seen.fleet, volley[-1])
    hits = sum(1 for shot in volley if shot.hit)
    return ngettext("{count} hit of {total}", "{count} hits of {total}", hits, total=len(volley))


def last_volley(shots: list[Shot], seat: Seat) -> list[Shot]:
    """Returns the shots of that side's latest turn."""
    volley: list[Shot] = []
    for shot in reversed(shots):
        if shot.seat == seat:
            volley.insert(0, shot)
        elif volley:
            break
    return volley


def firing_prompt(seen: Observation, shots: list[Shot], marked: int) -> str:
    left = seen.volley - marked
    if seen.blind and left:
        return ngettext("Mark {count} more square.", "Mark {count} more squares.", left)
    if seen.blind:
        return _("Fire the salvo, or pick a mark to take it back.")
    if seen.mode == Mode.SALVO:
        return ngettext(
            "Pick a square to fire at. {count} shot is left in this salvo.",
            "Pick a square to fire at. {count} shots are left in this salvo.",
            seen.shots_left,
        )
    if shots and shots[-1].seat == seen.seat and not seen.daily:
        return _("A hit! Fire again.")
    return _("Pick a square to fire at.")


def firing_keys(
    seen: Observation, *, is_animating: bool, is_waiting: bool, has_seat: bool, has_coach: bool
) -> list[tuple[str, str]]:
    """Returns the key hints. `is_waiting` says that the other side is thinking."""
    fire = pgettext("key does", "Fire")
    hints = []
    if has_seat:
        if is_animating:
            hints.append((keys.space(), pgettext("key does", "Skip")))
        elif not is_waiting:
            hints.append((keys.space(), pgettext("key does", "Mark") if seen.blind else fire))
        if seen.blind:
            hints.append(("F", fire))
        if seen.may_sweep:
            hints.append(("S", pgettext("key does", "Sonar")))
        hints.append((keys.ARROWS, pgettext("key does", "Aim")))
        if has_coach:
            hints.append(("C", pgettext("key does", "Coach")))
    hints.append((keys.escape(), pgettext("key does", "Pause")))
    hints.append(("F1", pgettext("key does", "Help")))
    return hints
