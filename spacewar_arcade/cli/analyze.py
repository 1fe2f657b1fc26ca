"""`analyze FILE.gcg` reviews a recorded word game."""

from pathlib import Path
from typing import Annotated, Any

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.flags import json_flag
from spacewar_arcade.games.words.options import RULES_FLAG, WORDS_FLAG, WordOptions
from spacewar_arcade.i18n import _, number, percent, pgettext
from spacewar_arcade.storage.terminal import print_table, progress_bar

_USUAL_GAMES = 500


def add_to(app: typer.Typer, context: CommandContext) -> None:
    scores_only_flag = typer.Option(
        "--scores-only", help=_("Check the scores, and look for no moves.")
    )
    simulate_flag = typer.Option(
        "--simulate", help=_("Play the moves forward, for a chance of winning.")
    )
    games_flag = typer.Option(min=1, help=_("With --simulate, the games that each move gets."))

    @app.command(help=_("Review a word game that was recorded as GCG."))
    def analyze(
        file: Annotated[Path, typer.Argument(help=_("A .gcg file."))],
        rules: Annotated[str | None, typer.Option(help=str(RULES_FLAG.help))] = None,
        words: Annotated[str | None, typer.Option(help=str(WORDS_FLAG.help))] = None,
        scores_only: Annotated[bool, scores_only_flag] = False,
        simulate: Annotated[bool, simulate_flag] = False,
        games: Annotated[int, games_flag] = _USUAL_GAMES,
        as_json: Annotated[bool, json_flag()] = False,
    ) -> None:
        from spacewar_arcade.games.words.content.lexicons.store import lexicon_of
        from spacewar_arcade.games.words.review.analysis import analysis
        from spacewar_arcade.games.words.review.record_files import open_record

        family_filter = context.home.game_settings("words", WordOptions).family_filter
        try:
            setup, record = open_record(context.library, file, rules, words, family_filter)
            if not scores_only:
                lexicon_of(setup.lexicon, context.library.warnings)
        finally:  # a warning may name the rules that would read it
            context.print_warnings()
        with progress_bar(_("Analysing")) as show:
            review = analysis(setup, record, scores_only, games if simulate else 0, show)
        if as_json:
            print_json(review)
        else:
            _print_review(review, scores_only, simulate)


def _simulation_cells(turn: dict[str, Any]) -> list[str]:
    """Returns the played move's chance, its spread, and its gap to the simulation's leader."""
    from spacewar_arcade.games.words import figures

    if "win_chance" not in turn:
        return ["", "", ""]
    chance = figures.estimated_chance(turn["win_chance"])
    if "proved" not in turn:  # It is no endgame.
        spread = figures.with_margin(turn["spread"], turn["spread_margin"])
        return [chance, spread, figures.with_margin(turn["gap"], turn["gap_margin"])]
    spread = figures.endgame_value(turn["spread"], turn["proved"])
    if turn["proved"]:
        return [percent(turn["win_chance"]), spread, ""]
    return [figures.ABOUT + chance.lstrip("<>"), spread, ""]


def _comparison_cells(turn: dict[str, Any], simulate: bool) -> list[str]:
    """Returns the cells that compare a move with the best. Those that do not apply are empty."""
    from spacewar_arcade.games.words import figures

    legal_moves = ""
    best = ""
    equity_lost = ""
    if "by_equity" in turn:
        legal_moves = number(turn["legal_moves"])
        best = "{place} {word} {score} {leave}".format(**turn["by_equity"][0]).strip()
    if "equity_lost_proved" in turn:
        equity_lost = figures.endgame_value(turn["equity_lost"], turn["equity_lost_proved"])
    elif "equity_lost" in turn:
        equity_lost = number(turn["equity_lost"])
    cells = [legal_moves, best, equity_lost]
    if simulate:
        cells += _simulation_cells(turn)
    return cells


def _print_review(review: dict[str, Any], scores_only: bool, simulate: bool) -> None:
    print_table(_turn_table(review["turns"], scores_only, simulate))
    if any(turn.get("equity_lost_proved") is False for turn in review["turns"]):
        print(_("≈ marks an estimate: that endgame is not proved."))
    for name, total in zip(review["players"], review["totals"], strict=True):
        print(f"{name}: {number(total)}")
    _print_doubtful_lines(review)


def _turn_table(turns: list[dict[str, Any]], scores_only: bool, simulate: bool) -> list[list[str]]:
    heading = [_("Player"), _("Rack"), _("Move"), _("Recorded"), _("Score")]
    if not scores_only:
        heading += [_("Legal moves"), _("Best move"), _("Equity lost")]
        if simulate:
            heading += [_("Chance"), pgettext("simulation", "Spread")]
            heading.append(pgettext("simulation", "Behind"))
    rows = [heading]
    for turn in turns:
        move = f"{turn['place']} {turn['word']}"
        if turn["withdrawn"]:
            move = _("{move} (withdrawn)", move=move)
        row = [turn["player"], turn["rack"], move, number(turn["recorded"]), number(turn["score"])]
        if not scores_only:
            row += _comparison_cells(turn, simulate)
        rows.append(row)
    return rows


def _print_doubtful_lines(review: dict[str, Any]) -> None:
    differing = [turn["line"] for turn in review["turns"] if turn["score"] != turn["recorded"]]
    warned_of = {warning["line"] for warning in review["warnings"]}
    others = sorted(warned_of.difference(differing))
    if differing:
        print(_("Lines that score otherwise than recorded: {lines}", lines=_listed(differing)))
    if others:
        print(_("Lines with a warning: {lines}", lines=_listed(others)))
    if not (differing or others):
        print(_("Every move scores as recorded."))


def _listed(lines: list[int]) -> str:
    return ", ".join(map(str, lines))
