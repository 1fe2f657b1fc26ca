"""Writes moves and games as GCG, the text format that other word game programs read."""

import re
from collections.abc import Sequence

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.variants import DEFAULT, load_variant
from spacewar_arcade.games.words.review import gcg_blanks
from spacewar_arcade.games.words.rules.board import placement_fault
from spacewar_arcade.games.words.rules.letters import BLANK, spelt
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.sheet import lines_of
from spacewar_arcade.games.words.rules.state import Club, Setup, Turn
from spacewar_arcade.i18n import Message, msg

_ACTIONS = {"withdrawal": "--", "challenge": "(challenge)", "time": "(time)"}


def written_tiles(tiles: str, rules: RuleFile) -> str:
    return spelt(tiles, rules.long_tiles, "[{}]").replace(BLANK, "?")


def spelling(turn: Turn, rules: RuleFile, through: str = "", form: str = "[{}]") -> str:
    """Spells the main word with blanks in small letters, and `through` for older tiles."""

    def written(letter: str, is_blank: bool) -> str:
        text = gcg_blanks.in_small_letters(letter, rules) if is_blank else rules.spelt(letter)
        return form.format(text) if len(text) > 1 else text

    laid = {tile.square: written(tile.letter, tile.blank) for tile in turn.tiles}
    if not turn.words:
        return "".join(laid.values())
    word = turn.words[0]
    text = ""
    for square, letter in zip(word.squares, word.text, strict=True):
        if square in laid:
            text += laid[square]
        elif through:
            text += through
        else:
            text += written(letter, is_blank=False)
    return text


def shown_word(turn: Turn, rules: RuleFile) -> str:
    """Spells the main word for a player, without the brackets that GCG puts round long tiles."""
    # Among capitals, the small l of a blank would pass for an I.
    return spelling(turn, rules, form="{}").replace("l", "\N{SCRIPT SMALL L}")


def _action(turn: Turn, rules: RuleFile) -> str:
    returned = written_tiles(rules.in_order(turn.returned), rules)
    if turn.kind == "place":
        place = turn.words[0].place if turn.words else gcg_blanks.place_of(turn.tiles[0])
        return f"{place} {spelling(turn, rules, through='.')}"
    if turn.kind == "exchange" and not returned:
        return f"-{turn.exchanged}" if turn.exchanged else "-UNKNOWN"
    if turn.kind == "rack":
        return f"({returned})"
    return _ACTIONS.get(turn.kind, f"-{returned}")


def _score(turn: Turn) -> str:
    """Writes a score with its sign. A loss has a minus even when it is 0."""
    is_loss = turn.kind == "withdrawal" or (turn.kind == "rack" and turn.rack)
    return "-0" if is_loss and turn.score == 0 else f"{turn.score:+}"


def write_gcg(setup: Setup, names: Sequence[str], turns: Sequence[Turn]) -> str:
    rules = setup.rules
    club = setup.club
    nicks = [re.sub(r"[\s:]+", "_", name) for name in names]
    if len({nick.casefold() for nick in nicks}) < len(nicks):
        nicks = [f"{nick}_{seat}" for seat, nick in enumerate(nicks, 1)]
    # Other programs take player 1 to be the one who starts.
    order = sorted(range(len(names)), key=lambda seat: (seat - setup.first) % len(names))
    lines = [
        "#character-encoding UTF-8",
        *(f"#player{n} {nicks[seat]} {names[seat]}" for n, seat in enumerate(order, 1)),
        f"#description Spacewar Arcade, rules: {setup.rules_id}, words: {setup.lexicon.id}",
    ]
    if _names_its_lexicon(setup):
        lines.append(f"#lexicon {setup.lexicon.id.upper()}")
    if club != Club():
        bag = "full" if club.full_bag else "any"
        lines.append(f"#title Challenges: {club.challenge}; minutes: {club.minutes}; {bag} bag")
    for turn in turns:
        rack = written_tiles(rules.in_order(turn.rack), rules)
        score = _score(turn)
        lines.append(f">{nicks[turn.seat]}: {rack} {_action(turn, rules)} {score} {turn.total}")
        lines += gcg_blanks.note(turn.tiles, rules)
        if turn.kind == "resign":  # which GCG has no line for
            lines.append(f"#note {names[turn.seat]} resigned.")
    return "\n".join(lines) + "\n"


def _names_its_lexicon(setup: Setup) -> bool:
    """Tells whether the word list is a club's, under a name that other programs know."""
    name = setup.lexicon.id.upper()
    return name.isalnum() and name.startswith(setup.rules.gcg_lexicons)


def why_macondo_cannot_read(setup: Setup, seats: int, turns: Sequence[Turn]) -> Message | None:
    usual = load_variant(Library(), DEFAULT).rules
    rules = setup.rules
    same = ["board", "rack_size", "full_rack_bonus", "word_bonus", "exchange_penalty"]
    if not _names_its_lexicon(setup):
        same += ["alphabet", "distribution", "values"]
    laid = [step for step in lines_of(rules, seats, turns) if step.turn.tiles]
    if seats != 2:
        return msg("Macondo cannot read it: it takes two players only.")
    if any(getattr(rules, name) != getattr(usual, name) for name in same):
        return msg(
            "Macondo cannot read it: it does not know this board, or these tiles or bonuses."
        )
    for step in laid:
        if not step.turn.rack or placement_fault(rules, step.board, step.turn.tiles):
            return msg("Macondo cannot read it: the game began from a position that was set up.")
    if any(turn.total < 0 for turn in turns if turn.kind not in ("rack", "time")):
        return msg("Macondo cannot read it: a score falls below zero.")
    return None
