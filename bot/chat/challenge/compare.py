"""Two lines of one deal, side by side from where they parted."""

from bot.chat.challenge.find import find_board
from bot.chat.challenge.screens import naming
from bot.chat.core.controls import control
from bot.chat.core.request import Request
from bot.chat.messages.screen import MENU_SIZE, Row, Screen, button, choice, control_id, lines, menu
from bot.hall.challenge.results import Board, Results
from bot.text import challenge as text
from bot.text import words
from bot.text.i18n import N_, Translator
from bot.text.names import player_name
from bot.text.table.story import tell
from bot.text.user_error import UserError
from data.players import Players
from okey.challenge.lines import Turn, parting
from okey.challenge.scoring import in_order
from okey.challenge.terms import COACH
from okey.layout import lay_out

_PICKED = "?"
"""In a menu's id, it stands for what is picked."""


def _turn_text(t: Translator, game: str, turns: list[Turn], at: int, name: str) -> str:
    if at >= len(turns):
        return words.small(t("The hand was over by then."))
    events, view, distance = turns[at]
    okey, layout = view.table.okey, lay_out(game, view, "melds")
    return lines(
        " ".join(tell(t, events, okey, lambda seat: name)),
        words.grouped(filter(None, (*layout.groups, layout.loose)), okey),
        words.small(t.plural("{n} tile from finishing", "{n} tiles from finishing", distance)) if distance else None,
    )


def _menus(
    t: Translator, players: Players, board: Board, deal: int, pair: tuple[int, int], order: list[int]
) -> list[Row]:
    id, (one, other) = board.challenge.id, pair
    name = text.with_coach(t, lambda player: words.isolated(player_name(t, players, player)))
    listed = list(dict.fromkeys((one, other, COACH, *order)))[:MENU_SIZE]

    def people(chosen: int, *ids: object) -> Row:
        choices = [
            choice(name(who), who, text.outcome_text(t, board.deals[deal][who]), who == chosen) for who in listed
        ]
        return [menu(t("Choose a player…"), control_id("compare", id, deal, *ids), choices)]

    deals = [
        choice(t("Deal {number}", number=number), each, chosen=each == deal)
        for number, (each, outcomes) in enumerate(board.deals.items(), 1)
        if len(outcomes) > 1
    ]
    return [
        [menu(t("Choose a deal…"), control_id("compare", id, _PICKED, one, other), deals)],
        people(one, _PICKED, other),
        people(other, one, _PICKED),
    ]


@control("compare")
async def _compare(request: Request, id: str, *asked: str) -> None:
    """What is asked for is a deal, two players and a turn. Whatever is missing, or not on the board, is chosen."""
    t, me, board = request.t, request.asker, await find_board(request, id)
    wanted = [int(request.values[0] if part == _PICKED else part) for part in asked]
    playable = [deal for deal, outcomes in board.deals.items() if len(outcomes) > 1]
    if not playable:
        raise UserError(N_("There is nothing to compare until you have played a deal."))
    deal = next(each for each in (*wanted[:1], *playable) if each in playable)
    terms, outcomes = board.challenge.terms, board.deals[deal]
    order = [row.player for row in in_order(outcomes, terms.rules.gain)]
    people_first = sorted(order, key=lambda who: who == COACH)
    one = next(who for who in (*wanted[1:2], me or -1, *people_first) if who in outcomes)
    other = next(who for who in (*wanted[2:3], *people_first) if who in outcomes and who != one)

    results = request.service(Results)
    both = [await results.turns(board, deal, who, me) or [] for who in (one, other)]
    turn = next(iter(wanted[3:]), None)
    await request.replace(compare_screen(t, request.store.players, board, deal, (one, other), both, turn))


def compare_screen(
    t: Translator,
    players: Players,
    board: Board,
    deal: int,
    pair: tuple[int, int],
    both: list[list[Turn]],
    turn: int | None,
) -> Screen:
    id, terms, outcomes = board.challenge.id, board.challenge.terms, board.deals[deal]
    (one, other), name = pair, naming(t, players)
    order = [row.player for row in in_order(outcomes, terms.rules.gain)]
    parted, last = parting(*both), max(1, *map(len, both)) - 1
    at = min(max(turn or 0, parted or 0), last)
    how = t("They played alike throughout.") if parted is None else t("They parted on turn {turn}.", turn=parted + 1)
    number = list(board.deals).index(deal) + 1
    told = [f"### {t('Deal {number}', number=number)} · {t('Turn {turn}', turn=at + 1)}", words.small(how)]
    for who, turns in zip((one, other), both, strict=True):
        told.append(f"**{name(who)}** · {text.outcome_text(t, outcomes[who])}")
        told.append(_turn_text(t, terms.game_name, turns, at, name(who)))
    steps = [
        button(t("Previous"), control_id("compare", id, deal, one, other, at - 1), enabled=at > (parted or 0)),
        button(t("Next"), control_id("compare", id, deal, one, other, at + 1), enabled=at < last),
        button(t("Back"), control_id("challenge", id)),
    ]
    return Screen(lines(*told), [*_menus(t, players, board, deal, pair, order), steps])
