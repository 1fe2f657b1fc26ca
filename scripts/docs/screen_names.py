"""Names the screen of each module's texts for translators, in the order in which players meet them.

A line gives a screen's name, and how the paths of its modules begin. The longest beginning that
fits a module wins, so a new module takes the name of its folder until it has a line of its own.
"""

from typing import NamedTuple

from spacewar_arcade.workshop.translating.parts import (
    COMMAND_LINE,
    EVERY_GAME,
    LAUNCHER,
    MODS,
    NETWORK,
    Part,
    game_part,
)

_GAME_FOLDERS = {
    "spacewar": "games/spacewar/",
    "words": "games/words/",
    "battleships": "games/battleships/",
    "hangman": "games/hangman/",
    "final-hope": "games/final_hope/",
}

_FIRST_SCREEN = """
    The first screen: app/launcher/ ui/screen.py
    The games' cards: games/spacewar/info.py games/words/info.py games/battleships/info.py
    The games' cards: games/hangman/info.py games/final_hope/info.py engine/tally.py
    Today's challenges: household/today.py engine/daily.py
    The settings: ui/dialogs/settings.py ui/widgets/inputs.py
"""
_EVERY_GAME = """
    Buttons and questions: ui/dialogs/ ui/page.py ui/list_screen.py ui/waiting.py ui/widgets/
    The strip of keys: ui/keys.py
    Help: ui/dialogs/help.py
    The pause menu: ui/dialogs/pause.py
    A game's menu: ui/match/game_menu.py
    Choosing rules and players: ui/match/setup_screen.py ui/dialogs/seat_chooser.py
    During a match: ui/match/ engine/match.py
    The result: ui/match/result_screen.py ui/widgets/score_table.py
"""
_BEHIND_THE_FIRST_SCREEN = """
    The players: app/household/players.py storage/players.py ui/dialogs/letters.py
    The matches under way: app/household/ household/match_words.py engine/saves.py
    My record: app/record/ household/record engine/parts/
    Replays: app/replay_list.py ui/match/replay_flow.py engine/replay
    Looking back over a match: ui/review.py
    Keys and buttons: ui/dialogs/rebinding.py ui/bindings.py ui/key_names.py
    Choosing a file: ui/dialogs/file_picker.py ui/desktop.py
    Backups: app/household/moving_house.py household/
    A bot from a file or a package: engine/outside_bots/ engine/bot_process.py
    A bot from a file or a package: engine/tables/ ui/match/failed_bot.py
    What a screen reader or the voice says: ui/access/ ui/match/readings.py
    A game from a package: ui/packaged/ engine/packaged/
    A notice: app/ ui/ engine/ storage/
"""
_GAMES = {
    "spacewar": """
        Its menu: views/home.py game.py
        The tutorial: views/tutorial.py
        Setting up a battle: views/instant.py views/pickers.py views/seats.py options.py
        A battle: views/ drawing/ foresight/ rules/ wording/ parts/scoring.py
        A battle's goals: views/objectives.py wording/goal_words.py
        The damage log: wording/damage_log.py wording/consequence_words.py
        After a battle: views/report.py views/debriefing.py views/screens.py
        The review of a battle: views/review.py
        Help: views/help_pages.py
        What a weapon or an ability does: wording/explanations.py wording/effect_words.py
        What a weapon or an ability does: rules/effects/ rules/conditions/
        Missions: views/missions.py views/scene.py
        A campaign: views/campaign/ campaign/
        A career: views/career/ career/ career_files.py
        My record: parts/
    """,
    "words": """
        Its menu: views/menu.py
        Setting up a game: options.py labels.py game.py
        A game: views/ drawing/ rules/ parts/scoring.py
        The result: views/result.py views/screens.py views/exporting.py
        Help: views/help_pages.py
        The review of a game: views/review/
        Study: views/study/ study/ rules/position_builder.py
        My record: parts/
    """,
    "battleships": """
        Setting up a battle: views/setup_screen.py options.py labels.py game.py
        The daily sea: views/daily_panel.py
        Placing the ships: views/placing/ rules/fleet_placement.py rules/refusals.py
        A battle: views/ drawing/ rules/ parts/scoring.py
        The result: views/report.py views/screens.py
        Help: views/help_pages.py
        The review of the shots: views/review.py
        My record: parts/
    """,
    "hangman": """
        Its menu: views/menu.py views/screens.py views/loading.py
        A round: views/ drawing/ rules/ parts/scoring.py
        The result: views/results.py
        Setting up a tournament: views/tournament.py views/figures.py options.py content/setup.py
        Help: views/help_pages.py
        Practice, and lessons for a class: views/lessons/ lessons/ parts/runs.py
        Typing a list of one's own: views/list_ views/layout_form.py views/table_form.py
        Typing a list of one's own: content/list_document.py
        My record: parts/
    """,
    "final-hope": """
        Its menu: views/title.py views/level_list.py views/base.py views/catalog.py game.py
        The story: views/story.py
        A level: views/ drawing/ rules/
        After a level: views/scores/ views/playing/advice.py result_words.py
        An endless run: views/playing/endless endless/
        Help: views/help_pages.py
        My record: parts/
    """,
}
_NETWORK = """
    Play a friend: app/network/
    Opening a table: app/network/hosting.py app/network/invitation.py app/network/deadline.py
    Joining a table: app/network/joining.py net/joining/ net/invitations.py net/addresses.py
    The lobby: app/network/lobbies/ app/network/seats.py
    The chat: app/network/chat.py net/chat.py
    Playing at a server: app/network/server_ net/serving/
    Help: app/network/help_pages.py
    A notice: app/network/flows/ net/
"""
_MODS = """
    The Mods screen: app/mods/
    The Mods screen: games/spacewar/views/gallery.py games/spacewar/views/previews.py
    The Mods screen: games/final_hope/views/preview.py games/hangman/views/list_preview.py
    Translating on the screen: app/translating/
    Installing and packing: app/live_reload.py workshop/
    All editors: ui/editor.py
    SpaceWar's editor: games/spacewar/views/editor/
    The word game's editor: games/words/views/editor/
    Final Hope's editor: games/final_hope/views/editor/
    A fault in a file: content/ storage/faults.py storage/ini.py storage/problems.py storage/text.py
    A fault in a SpaceWar file: games/spacewar/content/ games/spacewar/rules/data/
    A fault in a SpaceWar file: games/spacewar/campaign/branches.py
    A fault in a SpaceWar file: games/spacewar/campaign/model.py games/spacewar/campaign/reader.py
    A fault in a SpaceWar file: games/spacewar/campaign/checks.py games/spacewar/career/reader.py
    A fault in a word game's file: games/words/content/ games/words/review/
    A fault in a fleet: games/battleships/content/ games/battleships/rules/fleet.py
    A fault in a fleet: games/battleships/rules/drawn_shapes.py
    A fault in a word list, picture or roster: games/hangman/content/ games/hangman/lessons/rosters/
    A fault in a level: games/final_hope/content/ games/final_hope/rules/levels/
    A fault in a level: games/final_hope/endless/plan.py
    A fault in a game or a bot from a package: games/ engine/packaged/checks.py
    A fault in a game or a bot from a package: engine/outside_bots/ engine/bot_process.py
    A fault in a game or a bot from a package: ui/match/failed_bot.py storage/plugins.py
"""
_COMMAND_LINE = """
    Help and messages: cli/
    Making mods: cli/modding/ workshop/new_game.py workshop/translating/package_template.py
    Network play: cli/network/ net/headless.py
    The results of simulated games: cli/sim/ engine/simulation.py engine/round_robin.py
    The results of simulated games: games/spacewar/sim.py
    The results of simulated games: games/spacewar/campaign/sim.py games/spacewar/post_mortem.py
    The results of simulated games: games/words/parts/simulation.py games/battleships/bots/
    The results of simulated games: games/final_hope/bots/
"""


class ScreenName(NamedTuple):
    rank: int  # The lower it is, the sooner players meet the screen.
    comment: str


def _tables() -> list[tuple[Part, str, str]]:
    """Lists each table with its part, and with the folder that its paths begin in."""
    return [
        (LAUNCHER, "", _FIRST_SCREEN),
        (EVERY_GAME, "", _EVERY_GAME),
        (LAUNCHER, "", _BEHIND_THE_FIRST_SCREEN),
        *((game_part(game), folder, _GAMES[game]) for game, folder in _GAME_FOLDERS.items()),
        (NETWORK, "", _NETWORK),
        (MODS, "", _MODS),
        (COMMAND_LINE, "", _COMMAND_LINE),
    ]


def _names_by_path() -> dict[str, ScreenName]:
    ranks: dict[str, int] = {}
    names = {}
    for part, folder, table in _tables():
        for line in table.strip().splitlines():
            screen, _colon, starts = line.strip().partition(": ")
            comment = part.comment(screen)
            rank = ranks.setdefault(comment, len(ranks))
            for start in starts.split():
                names[folder + start] = ScreenName(rank, comment)
    return names


NAMES = _names_by_path()
# The help of a flag is shown on the command line, whichever module declares the flag.
FLAG_HELP = NAMES["cli/"]


def screen_name(module: str) -> ScreenName:
    """`module` is a path inside the package, such as ui/keys.py."""
    fitting = [start for start in NAMES if module.startswith(start)]
    if not fitting:
        raise SystemExit(f"add {module} to scripts/docs/screen_names.py")
    return NAMES[max(fitting, key=len)]
