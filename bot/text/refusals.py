"""A refusal in words: why, and what to do."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.text import words
from bot.text.i18n import N_, Translator
from bot.text.pad.refusals import PAD_REFUSALS
from data.engine.errors import OutcomeUnknown, StorageFailed
from okey.errors import Rule
from okey.plans import ConfirmReason
from okey.table.refusal import Refusal, Why
from okey.tiles import Tile, Tiles, spell

REASONS: dict[Why | Rule | ConfirmReason, str] = {
    Why.NO_TALK: N_("Table talk is turned off in this server."),
    Why.TALKS_TOO_MUCH: N_("That is enough talk for a minute. Try again shortly."),
    Why.ONE_ATTEMPT: N_("You have one attempt at this deal, so it cannot be left. It waits for you until time is up."),
    Why.NO_HINTS_IN_A_CHALLENGE: N_("There are no hints in a challenge or the weekly."),
    Why.CHALLENGE_OVER: N_("Time is up for these deals."),
    Why.NOT_YOUR_CHALLENGE: N_("This challenge is between two others. `/challenge create` makes your own."),
    Why.CHALLENGE_FULL: N_("This challenge is full. `/challenge create` makes another."),
    Why.SEEN_BEFORE: N_("You began these deals before you asked to be forgotten, and there is no second attempt."),
    Why.TOO_MANY_CHALLENGES: N_("You have five challenges running. Finish one before you make another."),
    Why.OTHERS_ARE_PLAYING: N_("Someone still has deals to play, so this challenge runs until its time is up."),
    Why.CLOSED: N_("This table has closed. Use `/okey join` to open a new one."),
    Why.WRONG_CHANNEL: N_("This server keeps its tables in {channels}. Use `/okey join` there."),
    Why.CANNOT_POST: N_("I need these permissions here to run a table: {permissions}. Ask an admin to grant them."),
    Why.SERVER_RULES_ONLY: N_("This server plays by its own rules. Use `/okey join` without a preset."),
    Why.NO_SUCH_MATCH: N_("That match is no longer stored. Use `/okey join` to open a new table."),
    Why.FORGOTTEN: N_("You were forgotten at that very moment, so you are not seated. Join again to start afresh."),
    Why.BANNED: N_("A moderator has banned you from Okey in this server."),
    Why.PUT_OUT: N_("You were put out of this table, so you cannot sit here again."),
    Why.LOCKED: N_("This table is locked: only those whom its host invites may sit."),
    Why.HOST_ONLY: N_("Only the table's host can do that."),
    Why.TOO_MANY_INVITED: N_("A table can invite {most} people at most, so nobody more was invited."),
    Why.RULES_ARE_FIXED: N_("This server's admins set the rules and the pace, so a table cannot change them."),
    Why.NO_SUCH_RULE: N_("The table's game has changed, and has no such option. Choose again."),
    Why.FULL: N_("This table is full."),
    Why.LINE_IS_FULL: N_("The line for the next match is full."),
    Why.NOBODY_IS_MISSING: N_("This table has no open seat to call anyone to."),
    Why.HAS_CALLED: N_("This lobby has called for players already."),
    Why.CALLER_LIMIT: N_("You can call for players {most} times a day. `/calls free` has no limit."),
    Why.SERVER_CALL_LIMIT: N_("This server can have {most} calls an hour. `/okey tables` shows who is waiting."),
    Why.FREE_WHILE_PLAYING: N_("You are in a match. Count yourself in when it is over."),
    Why.SERIES_IS_NOT_PAUSED: N_("That regular night has been resumed already."),
    Why.NO_COMPUTER_SEAT: N_("No computer's seat is free for you in the next hand."),
    Why.NO_THREADS: N_("I cannot open a table in a thread here. Ask an admin to grant me: {permissions}."),
    Why.HOLDS_NO_THREADS: N_("This kind of channel cannot hold threads. Use a text channel."),
    Why.HOLDS_NO_PRIVATE_THREADS: N_("Only an ordinary text channel can hold private threads. Use one of those."),
    Why.TOO_MANY_THREADS: N_("This server has as many active threads as Discord allows. Ask an admin to close some."),
    Why.THREAD_REFUSED: N_("Discord refused to make a thread here. Use another channel."),
    Why.THREAD_IS_LATE: N_("Discord is not answering just now, so I have no thread for you. Try again in a minute."),
    Why.NOT_LET_IN: N_(
        "Discord did not let me add a player to their private thread. I keep trying. "
        "If it lasts, ask an admin to grant me Manage Threads."
    ),
    Why.NO_GUESTS: N_("This server does not take guests."),
    Why.NOT_FOR_GUESTS: N_("A guest cannot do that."),
    Why.GUEST_NEEDS_A_NAME: N_(
        "Type a name of 1 to 24 characters. Everyone sees it, so it cannot be a link or a mention."
    ),
    Why.NAME_IS_TAKEN: N_("Another guest at this table has that name. Choose another."),
    Why.STARTED: N_("This match has already started."),
    Why.NOT_STARTED: N_("The match has not started. Press **Start**, or use `/okey start`."),
    Why.ALREADY_PLAYING: N_("You are already in this match. Use `/okey rack` to see your tiles."),
    Why.COMPUTERS_EXACTLY: N_("The number of computer players here must be {number}."),
    Why.COMPUTERS_BETWEEN: N_("The number of computer players here must be from {least} to {most}."),
    Why.SIDE_FULL: N_("A side has room for two. Someone must change sides first."),
    Why.BAD_CUT: N_(
        "A cut is a word of your own, of 1 to 32 characters. Everyone sees it, so it cannot be a link or a mention."
    ),
    Why.HAS_A_SEAT: N_("Your wait is over: you have a seat at this table. **Leave** gives it up."),
    Why.NOT_SEATED: N_("You are not seated at this table. Press **Join** first."),
    Why.WATCHING: N_("You are watching this match, and racks are private. `/okey join` shows the ways to a seat."),
    Why.FROM_NEXT_HAND: N_("Your seat is kept for you. You play from the next hand."),
    Why.HAS_LEFT: N_("You left this match, so the computer plays your seat. `/okey join` takes you back."),
    Why.DROPPED_OUT: N_("You are out of this match. You can follow it at the table."),
    Why.HAS_PLAYED_ALL: N_(
        "You have played every hand here, so your result stands. The table only waits for the others."
    ),
    Why.NO_VOTE: N_("You have no vote here: that is for those who began this match, and are staying in it."),
    Why.TOO_FEW_TO_VOTE: N_("It takes at least two other people to vote someone out."),
    Why.NOT_IN_THE_MATCH: N_("That person is not at this table."),
    Why.TOURNAMENT_TABLE: N_("This is a tournament's table, so the tournament decides its seats, rules and end."),
    Why.NOT_HERE_YET: N_("The computer holds your seat until you take it."),
    Why.NO_CUTS: N_("All tables have the same deals in this round, so nobody cuts."),
    Why.NO_WATCHING: N_("All tables have the same deals in this round, so nobody watches."),
    Why.NO_TOURNAMENT: N_("There is no tournament here. A moderator can open one with `/tournament create`."),
    Why.HAS_A_TOURNAMENT: N_("This channel has a tournament already. Cancel it, or use another channel."),
    Why.TOURNAMENT_HAS_STARTED: N_("This tournament has already started."),
    Why.TOURNAMENT_IS_OVER: N_("This tournament is over."),
    Why.TOURNAMENT_IS_FULL: N_("This tournament is full: it has room for {most} people."),
    Why.TOO_FEW_ENTRANTS: N_("A tournament needs {least} people, and this one has {number}."),
    Why.ENTRY_IS_CLOSED: N_("Entry closed when this tournament was half-way through."),
    Why.NOT_ENTERED: N_("You are not in this tournament."),
    Why.THEY_ARE_NOT_ENTERED: N_("That person is not in this tournament."),
    Why.REMOVED: N_("A moderator removed you from this tournament."),
    Why.NO_PARTNERS: N_("This tournament is not played in pairs. Join without a partner."),
    Why.ALREADY_PAIRED: N_(
        "You have a partner already, or the pairs are fixed. Before the start, you can leave and join anew."
    ),
    Why.PARTNER_IS_NOT_FREE: N_("That person cannot be your partner: choose someone else, who is free to play."),
    **PAD_REFUSALS,
    Why.STALE: N_("That button was out of date, so nothing changed. This is your rack now."),
    Why.NOT_YOUR_TURN: N_("It is not your turn: {name} is playing. Your rack updates when it is."),
    Why.HINTS_OFF: N_("This server has turned hints off. `/okey review` shows advice after a hand."),
    Why.NO_HINTS_IN_A_DRILL: N_("A drill has no hint. Try a move, and the coach's is shown."),
    Why.NO_LUCK_CARD: N_("You have no card of luck and skill for this match."),
    Why.LUCK_IS_SHARED: N_("You have already shared this card."),
    Why.HINTS_ONLY_ALONE: N_("Here, hints are only for playing alone. `/okey review` shows advice after a hand."),
    Why.HINT_OUT_OF_TURN: N_("Ask for a hint when it is your turn."),
    Rule.HAND_OVER: N_("This hand is over. The next one is dealt in a moment."),
    Rule.NOT_IN_THIS_GAME: N_("This game has no such move. `/okey help` shows how it is played."),
    Rule.ALREADY_DRAWN: N_("You have already drawn. Discard a tile to end your turn."),
    Rule.STARTER_DOES_NOT_DRAW: N_("You start with an extra tile, so you do not draw. Discard a tile."),
    Rule.DRAW_FIRST: N_("Draw from the stock or take the discard first."),
    Rule.NOT_ON_RACK: N_("You do not hold {tile}, or not that many. Choose from your rack."),
    Rule.NOT_A_WIN: N_("That is not a win yet, and trying cost nothing.\nBest grouping: {groups}\nLeft over: {tiles}"),
    Rule.WRONG_CENTRE_TILE: N_("Your rack wins, but not with that tile in the centre. Declare with {tile}."),
    Rule.STOCK_EMPTY: N_("The stock is empty. Take the last discard and declare, or pass."),
    Rule.MUST_DECLARE: N_("You took the last discard, so you must declare."),
    Rule.NOTHING_TO_PASS: N_("You can pass only when the stock is empty. Draw or take, then discard."),
    Rule.SHOW_OFF: N_("Showing the indicator's twin is not part of this table's rules."),
    Rule.SHOW_TOO_LATE: N_("The indicator's twin can be shown only on your first turn, before any other move."),
    Rule.SHOW_NEEDS_TWIN: N_("You were not dealt the indicator's twin, so there is nothing to show."),
    Rule.NOT_A_GROUP: N_("{tiles} is not a run, a set or a pair. In 101, a 1 never follows 13."),
    Rule.ALREADY_OPEN: N_("You have already opened. Lay more groups, or add to those on the table."),
    Rule.OPEN_FIRST: N_("Open first: with melds worth {needed}, or with {pairs} pairs."),
    Rule.WAIT_AFTER_OPENING: N_("At this table you only discard in the turn in which you open. Play more next turn."),
    Rule.MIXED_OPENING: N_("Open with melds or with pairs, not with both."),
    Rule.OPENING_TOO_LOW: N_("Those melds are worth {worth}, and opening needs {needed}."),
    Rule.TOO_FEW_PAIRS: N_("Opening needs {needed} pairs, not {worth}."),
    Rule.PAIRS_ONLY: N_("You opened with pairs, so you can lay only pairs. You can still add to melds."),
    Rule.NO_PAIRS_YET: N_("Pairs can be laid only once someone has opened with pairs."),
    Rule.NO_SUCH_GROUP: N_("There is no group {group}. Use a number that the table shows."),
    Rule.DOES_NOT_FIT: N_("{tile} does not fit group {group}."),
    Rule.TWO_TILES_A_MELD: N_("You opened with pairs, so you can add at most two tiles to one meld in a turn."),
    Rule.NO_OKEY_FOR_TILE: N_("No okey in group {group} stands for {tile}."),
    Rule.KEEP_A_TILE: N_("Keep one tile to discard."),
    Rule.USE_TAKEN_TILE: N_("You took {tile}, so your next move must put it on the table. Or return it and draw."),
    Rule.NOTHING_TO_RETURN: N_("You hold no taken tile to return."),
    Rule.DRAW_AFTER_RETURN: N_("You returned that tile, so now you must draw."),
    Rule.CANNOT_FINISH: N_("You cannot finish yet: all your tiles but one must go on the table."),
    Rule.WRONG_LAST_TILE: N_("With that tile kept for last, the rest cannot all go down. You can finish with {tile}."),
    Rule.NOTHING_TO_PLAY: N_("Nothing on your rack can go on the table now."),
    ConfirmReason.PASSES_UP_A_WIN: N_("The discard would win the hand for you. Pass it up?"),
    ConfirmReason.RACK_WINS: N_("Your rack wins as it is. Discard and play on?"),
    ConfirmReason.GIVES_AWAY_OKEY: N_("That is an okey: it is wild, and the next player can take it. Discard it?"),
    ConfirmReason.OKEY_COSTS: N_("Discarding an okey costs you 101. Discard it?"),
    ConfirmReason.TILE_COSTS: N_("That tile fits a group on the table, so discarding it costs you 101. Discard it?"),
    ConfirmReason.COULD_FINISH: N_("You could finish this hand now. Discard and play on?"),
    ConfirmReason.WINS_AN_OKEY: N_("You could swap that tile for an okey on the table. Discard it?"),
    ConfirmReason.MAY_FEED: N_(
        "If the next player opens with that tile, you pay 10 times its number or more. You hold a safer one. "
        "Discard it?"
    ),
    ConfirmReason.OKEY_EXPOSED: N_(
        "An opponent could swap for the okey there, and you would pay 101. It has a safe place elsewhere. Add it here?"
    ),
    ConfirmReason.TAKE_COSTS: N_("You cannot use that tile, and returning it costs you 101. Take it?"),
    ConfirmReason.RETURN_COSTS: N_("You can use that tile, and returning it costs you 101. Return it?"),
    ConfirmReason.FORFEITS_SHOW: N_(
        "You hold the indicator's twin, and can show it only before this move. Skip showing it?"
    ),
}
_UNKNOWN = N_(
    "The bot lost touch with its database, and cannot tell whether this was stored. Look before you try again."
)
_STORAGE = {
    "busy": N_("The bot's database is busy, so nothing was changed. Try again in a moment."),
    "full": N_("The bot's disk is full, so nothing was changed. Tell whoever hosts the bot."),
    "broken": N_("The bot cannot use its database, so nothing was changed. Tell whoever hosts the bot."),
}


def storage_fault(t: Translator, failure: StorageFailed) -> str:
    if isinstance(failure, OutcomeUnknown):
        return t(_UNKNOWN)
    return t(_STORAGE[failure.cause])


def _ban_terms(t: Translator, days: int | None, reason: str) -> list[str]:
    terms = [t.plural("The ban ends within {n} day.", "The ban ends within {n} days.", days)] if days else []
    return [*terms, t("Reason: {reason}", reason=words.escape(reason, 100))] if reason else terms


def explain(t: Translator, refusal: Refusal, okey: Tile | None = None, names: Sequence[str] = ()) -> str:
    """Without the okey, tiles are given in notation, as a record has them. `names` are by the table's seats."""

    def tiles(groups: Sequence[Tiles]) -> str:
        return (" | ".join(map(spell, groups)) if okey is None else words.grouped(groups, okey)) or "–"

    given: Mapping[str, Any] = refusal.facts
    facts = dict(given)
    if "groups" in given:
        facts["groups"] = tiles(given["groups"])
    if "tiles" in given:
        facts["tiles"] = tiles([given["tiles"]])
    if "tile" in given:
        facts["tile"] = tiles([(given["tile"],)])
    if "seat" in given:
        facts["name"] = names[given["seat"]]
    if "channels" in given:
        facts["channels"] = " ".join(f"<#{channel}>" for channel in given["channels"])
    if "permissions" in given:
        facts["permissions"] = ", ".join(map(t, given["permissions"]))
    text = t(REASONS[refusal.why], **facts)
    return " ".join([text, *_ban_terms(t, given["days"], given["reason"])]) if refusal.why is Why.BANNED else text
