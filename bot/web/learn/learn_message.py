"""The lessons' menu, and a set position as the real table's message."""

from collections.abc import Collection

from bot.hall.learn.attempts import Shown
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.learn.lessons import lesson_name
from bot.text.learn.positions import wording_of
from bot.text.names import seat_names
from bot.web.protocol import server_messages
from bot.web.table.table_message import public_message, rack_part
from data.store import Store
from okey.learn import lessons


def courses(t: Translator, passed: Collection[str]) -> list[server_messages.Course]:
    return [
        server_messages.Course(
            game=game,
            title=t(wording.title),
            lessons=[
                server_messages.Choice(
                    value=each.key, title=lesson_name(t, each.key), note="", chosen=each.key in passed
                )
                for each in lessons.lessons_of(game)
            ],
        )
        for game, wording in WORDINGS.items()
    ]


def position_part(t: Translator, store: Store, shown: Shown, has_erred: bool) -> server_messages.SetPosition:
    position, rack, state = shown.position, shown.rack, shown.rack.public.state
    settings, wording = store.servers.settings(state.server), wording_of(position)
    public = public_message(t, rack.public, settings, seat_names(t, store.players, state), None, str)
    tiles = rack_part(rack, settings).model_copy(update={"has_hints": position.tells_answer})
    own = {"title": wording.title(t, position), "mine": rack.seat, "rack": tiles}
    return server_messages.SetPosition(
        table=public.model_copy(update=own),
        text=wording.task(t, position) if shown.solution else wording.praise(t, position),
        solution=str(shown.told_solution) if shown.told_solution else None,
        is_solved=shown.solution is None,
        is_guided=position.is_guided or has_erred,
        following=shown.following,
        leads_to_hand=position.kind == lessons.KIND and not shown.following,
    )
