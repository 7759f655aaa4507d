"""An admin imports a spreadsheet, confirms it, or undoes it."""

import re
from datetime import UTC, datetime, timedelta

import discord

from bot.chat.core.controls import control
from bot.chat.core.moderators import admins_note, check_admin
from bot.chat.core.request import Request
from bot.chat.imports.preview_screen import Choices, Overlap, preview_screen, undo_screen
from bot.chat.messages.faults import DISCORD_FAULTS
from bot.text import words
from bot.text.i18n import N_
from bot.text.imports.files import MOST_BYTES, TOO_LARGE
from bot.text.imports.sheet import read_sheet
from bot.text.user_error import UserError
from data.imports.imports import Import, Imports
from data.league.ledger import ALL_TIME, BEFORE_THE_LEAGUE
from okey.past_results import Person, Result, Sheet

_GONE = N_("This import is no longer waiting. Use `/okey-admin import` again.")


def _account_of(request: Request, person: Person) -> int | None:
    """A name is a member's if exactly one player here has it. One with a number after it is nobody's for sure."""
    players = request.store.players
    found = [] if person.account or person.name.endswith(")") else players.called(request.server, person.name)
    if len(found) > 1:
        raise UserError(
            N_(
                "Several members are called {name}. "
                "Write that name otherwise in the sheet, and use `/okey-admin link` afterwards."
            ),
            name=words.escape(person.name),
        )
    return players[found[0]].user if found else person.account


def _league_name(person: Person) -> str:
    return re.sub(r" ?\((\d+)\)$", r" \1", person.name)


async def _overlap(request: Request, sheet: Sheet, totals: list[Result], accounts: list[int | None]) -> Overlap:
    """A total has no date, so only the admin can tell whether the league holds its points already."""
    store, server, found = request.store, request.server, Overlap({}, {})

    def player_of(at: int) -> int | None:
        if account := accounts[at]:
            return member.id if (member := store.players.find(server, account)) else None
        return store.players.named(server, _league_name(sheet.people[at]))

    season = (await store.seasons.current(server)).number
    for game in sorted({total.game for total in totals}):
        earlier = await request.service(Imports).of_totals(server, game)
        found.imports.update({id: its_season == season for id, its_season in earlier.items()})
        held = {row.player: row.points for row in await store.league.standings(server, game, ALL_TIME)}
        for total in totals:
            if total.game == game and (points := held.get(player_of(total.people[0]) or 0)):
                found.points[total] = points
    return found


async def _show(request: Request, sheet: Sheet, id: int | None, choices: Choices) -> None:
    imports, accounts = request.service(Imports), [_account_of(request, person) for person in sheet.people]
    new, earlier = await imports.sort_out(request.server, sheet)
    if not new:
        await request.replace(undo_screen(request.t, request.t("All of this has been imported already."), earlier))
        return
    id = id or (await imports.offer(request.server, sheet)).id
    results = [result for _, result in new]
    overlap = await _overlap(request, sheet, [] if sheet.has_matches else results, accounts)
    await request.replace(preview_screen(request.t, id, sheet, results, accounts, choices, overlap))


async def offer(request: Request, file: discord.Attachment, game: str | None) -> None:
    check_admin(request)
    if file.size > MOST_BYTES:
        raise UserError(TOO_LARGE)
    try:
        content = await file.read()
    except DISCORD_FAULTS:
        raise UserError(N_("Discord would not give me that file. Try again.")) from None
    store, tomorrow = request.store, datetime.fromtimestamp(request.clock.now(), UTC).date() + timedelta(1)
    sheet = await read_sheet(content, game or store.servers.settings(request.server).game, tomorrow, request.t.language)
    season = (await store.seasons.current(request.server)).number
    is_fresh = season == 1 and not await store.seasons.has_points(request.server, season)
    await _show(request, sheet, None, Choices(is_turned=False, counts_now=is_fresh))


async def _waiting(request: Request, id: str) -> tuple[Import, Sheet]:
    check_admin(request)
    found = await request.service(Imports).get(request.server, int(id))
    if found is None or found.sheet is None:
        raise UserError(_GONE)
    return found, found.sheet


@control("import")
async def _choose(request: Request, id: str, is_turned: str, counts_now: str) -> None:
    found, sheet = await _waiting(request, id)
    if found.stage != "offered":
        raise UserError(_GONE)
    await _show(request, sheet, found.id, Choices(is_turned == "1", counts_now == "1"))


async def _player(request: Request, person: Person) -> int:
    players = request.store.players
    if account := _account_of(request, person):
        return (players.find(request.server, account) or await players.enrol(request.server, account, person.name)).id
    return await players.add_named(request.server, _league_name(person))


@control("import-confirm")
async def _confirm(request: Request, id: str, is_turned: str, counts_now: str) -> None:
    imports = request.service(Imports)
    async with imports.locks[request.server]:
        (found, sheet), note = await _waiting(request, id), await admins_note(request, "import", id)
        players = [await _player(request, person) for person in sheet.people]
        if any(len({players[at] for at in result.people}) < len(result.people) for result in sheet.results):
            raise UserError(N_("Two names in one match stand for the same player. Tell them apart in the sheet."))
        season = (
            (await request.store.seasons.current(request.server)).number if counts_now == "1" else BEFORE_THE_LEAGUE
        )
        await imports.write(found, players, request.place, season, -1 if is_turned == "1" else 1, note)
    text = request.t("Imported. See `/league standings season:all`. To undo it later, import the same file again.")
    await request.replace(undo_screen(request.t, text, [found.id]))


@control("import-undo")
async def _undo(request: Request, id: str, *preview: str) -> None:
    """`preview` names the import that is to take its place."""
    if preview:
        await _waiting(request, preview[0])
    imports, note = request.service(Imports), await admins_note(request, "unimport", id)
    async with imports.locks[request.server]:
        if (found := await imports.get(request.server, int(id))) and found.stage not in ("offered", "undone"):
            await imports.undo(found, note)
    await (_choose(request, *preview) if preview else request.replace(request.t("That import is undone.")))
