"""An admin puts up a board."""

from bot.chat.core.find_table import barred, missing_permissions
from bot.chat.core.moderators import check_admin
from bot.chat.core.request import Request
from bot.chat.league.board_screen import board_screen, digest_of
from bot.chat.league.board_writer import BoardWriter
from bot.chat.league.standings import league_game
from bot.chat.messages.faults import DISCORD_FAULTS, NO_ACCESS, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, code_of
from bot.chat.messages.screen import lines
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.admin_log import Note
from data.engine.errors import StorageFailed
from data.league.boards import Board


async def _take_down(request: Request, board: Board) -> bool:
    """False if its message is left standing."""
    channel = request.interaction.client.get_partial_messageable(board.channel)
    await request.chat.budget.spend(urgent=True)
    try:
        await channel.get_partial_message(board.message).delete()
    except DISCORD_FAULTS as fault:
        return code_of(fault) in (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL)
    return True


async def post_board(request: Request, game: str | None) -> None:
    """By the bot's own token, which has to edit it later: an answer would get through where that cannot."""
    check_admin(request)
    t, store = request.t, request.store
    if missing := missing_permissions(request):
        raise UserError(
            N_("I need these permissions here to post a board: {permissions}."), permissions=", ".join(map(t, missing))
        )
    game, admin = await league_game(request, game), (await request.enrol()).id
    screen = await board_screen(store, request.server, game, request.locale)
    try:
        message = await request.chat.channel(request.channel).post(lambda: screen, f"b{request.interaction.id}")
    except DISCORD_FAULTS as fault:
        if code_of(fault) in NO_ACCESS:
            raise barred(request) from None
        raise UserError(N_("Discord did not take the board just now. Try again.")) from None
    assert message
    # It starts behind, since a hand may have ended while it was being posted.
    board = Board(request.server, game, request.channel, message, request.locale, digest_of(screen), changes=1)
    try:
        old = await store.boards.put_up(board, Note(request.clock.now(), admin, "board", f"<#{request.channel}>"))
    except StorageFailed:
        await _take_down(request, board)
        raise
    request.service(BoardWriter).start()
    parts = [t("The board is posted, and follows the league within a minute. Delete its message to end it.")]
    if old:
        parts.append(t("Each game has one board, so this replaces the one in {channel}.", channel=f"<#{old.channel}>"))
        if not await _take_down(request, old):
            parts.append(t("I could not delete the old one. It is no longer updated."))
    await request.private(lines(*parts))
