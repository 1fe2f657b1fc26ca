"""`host GAME --server` opens a table at a server, and sits down at it."""

from random import Random

from spacewar_arcade.app.start import run_with
from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.network.shared import (
    FIRST_WAIT,
    USUAL_WAIT,
    OwnSide,
    print_result,
    tell,
    tell_of_continuing,
    tell_where_to_join,
)
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.net import protocol
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.headless import LEAST_MOVE_SECONDS, join_to_the_end, wait_for_seat
from spacewar_arcade.net.hosting import join_codes
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.invitations import read_invitation
from spacewar_arcade.net.joining import served_matches
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.joining.opening import table_request
from spacewar_arcade.net.joining.served_matches import ServedMatch


def _under_way(context: CommandContext, address: Address, plan: Seating) -> ServedMatch | None:
    for served in served_matches.held(context.home):
        is_same_table = served.address == address and served.code == plan.code
        is_under_way = not served.is_finished and served.standing != "gone"
        if is_same_table and served.game == plan.game and is_under_way:
            return served
    return None


def host_at_server(
    context: CommandContext,
    server: str,
    server_code: str,
    plan: Seating,
    is_new: bool,
    own_side: OwnSide,
) -> None:
    """Goes back to the player's seat if a table with the plan's code is under way there."""
    game = TURN_GAMES[plan.game]
    where = read_invitation(server)
    served = None if is_new else _under_way(context, where.address, plan)
    opening = None
    if served:
        tell_of_continuing()
    else:
        plan.code = plan.code or join_codes.new_code(join_codes.SERVED_CODE_LENGTH)
        if own_side.bot and own_side.wait is not None and plan.patience is None:
            plan.patience = min(
                max(own_side.wait, LEAST_MOVE_SECONDS), protocol.MOST_DAYS * protocol.DAY
            )
        opening = table_request(context.library, game, plan, server_code)
    guest = Guest(
        home=context.home,
        library=context.library,
        games={game.id: game},
        address=where.address,
        code=plan.code,
        name=opening.wanted.name if opening else "",
        retry_seconds=FIRST_WAIT,
        fingerprint=where.fingerprint,
        opening=opening,
        served=served,
    )
    try:
        wait_for_seat(guest)
        tell_where_to_join([guest.address], guest.invitation)
        if not own_side.bot:
            run_with(context.home, context.library, "network.menu:follow_at_once", guest)
            return
        replaces_late = own_side.wait is not None
        # The seed is only the bot's. Whoever knew the match's seed would know its secrets.
        rng = Random(own_side.seed)
        bots = {game.id: own_side.bot}
        outcome = join_to_the_end(guest, bots, rng, USUAL_WAIT, tell, replaces_late)
    finally:
        guest.close()
    print_result(context, game.id, outcome, own_side.as_json)
