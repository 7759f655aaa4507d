"""A challenge's offer, how it stands, and its result."""

from collections.abc import Sequence
from functools import partial

from bot.chat.messages.names import name_of
from bot.chat.messages.screen import GOOD, PRIMARY, Component, Screen, button, control_id, lines
from bot.hall.challenge.results import Board
from bot.text import challenge as text
from bot.text import words
from bot.text.i18n import Translator
from bot.text.names import player_name
from data.challenge.challenges import Challenge
from data.players import Players
from okey.challenge.scoring import LADDER_BEST, LADDER_WEEKS, Placed, in_order
from okey.challenge.terms import COACH, Terms

_A_DEALS_LINE = 4
"""The most people who are named for one deal."""


def naming(t: Translator, players: Players) -> text.Naming:
    return text.with_coach(t, partial(name_of, t, players))


def _mention(t: Translator, players: Players, player: int) -> str:
    return name_of(t, players, player) if players.is_forgotten(player) else f"<@{players[player].user}>"


def _seal(t: Translator, terms: Terms) -> str:
    return words.small(t("Seal: `{seal}`", seal=terms.seal[:24]))


def _deadline(t: Translator, challenge: Challenge) -> str:
    return t("Time is up {when}.", when=words.relative(challenge.ends_at))


def _fairness(t: Translator, challenge: Challenge) -> Component:
    return button(t("Fairness"), control_id("challenge-seal", challenge.id))


def offer_screen(t: Translator, players: Players, challenge: Challenge) -> Screen:
    terms, id = challenge.terms, challenge.id
    assert terms.creator
    maker = name_of(t, players, terms.creator)
    if terms.opponent:
        offer = t("**{name}** challenges {opponent}.", name=maker, opponent=_mention(t, players, terms.opponent))
    else:
        offer = t("**{name}** challenges everyone here.", name=maker)
    how = _how(t)
    buttons = [
        button(t("Play"), control_id("challenge-play", id), GOOD),
        button(t("Details"), control_id("challenge", id)),
    ]
    told = lines(f"### {text.title(t, terms)}", offer, f"{how} {_deadline(t, challenge)}", _seal(t, terms))
    return Screen(told, [buttons], notifies=terms.opponent is not None)


def seal_screen(t: Translator, terms: Terms) -> Screen:
    how = t(
        "Each deal has a commitment of its own, which its record must match. The seal is the start of the SHA-256 of "
        "all of them, written one after another."
    )
    return Screen(lines(how, _seal(t, terms), "```\n" + "\n".join(terms.commitments) + "\n```"))


def _deal_by_deal(t: Translator, board: Board, name: text.Naming) -> list[str]:
    told = []
    for number, outcomes in enumerate(board.deals.values(), 1):
        people = {player: outcome for player, outcome in outcomes.items() if player != COACH}
        placed = in_order(people, board.challenge.terms.rules.gain)
        is_decided = len(board.played) > 1 and [row.place for row in placed].count(1) == 1
        parts = [
            f"{'🏅' if is_decided and place == 1 else ''}{name(player)} {words.signed(people[player].points)}"
            for place, player, _ in placed[: _A_DEALS_LINE if len(board.deals) <= 8 else 2]
        ]
        told.append(f"{t('Deal {number}', number=number)}: {' · '.join(parts) or '–'}")
    return told


def _verdict(t: Translator, board: Board, name: text.Naming) -> str:
    people = [row for row in board.standings if row.player != COACH]
    if not people or (len(people) < 2 and board.challenge.terms.kind != "weekly"):
        return t("Nobody took this up, so there is no winner.")
    first = [f"**{name(row.player)}**" for row in people if row.score == people[0].score]
    if len(first) > 1:
        return t("🤝 A tie: {names}.", names=t.all_of(first[:_A_DEALS_LINE]))
    return t("🏆 {name} wins!", name=first[0])


def _short(t: Translator, players: Players) -> text.Naming:
    """Discord allows a message 4,000 characters, and a name may have 32 that each need escaping."""
    return text.with_coach(t, lambda player: words.escape(player_name(t, players, player), 16))


def result_screen(t: Translator, players: Players, board: Board, ladder: Sequence[Placed] = ()) -> Screen:
    challenge, name = board.challenge, naming(t, players)
    terms, id = challenge.terms, challenge.id
    told = [
        f"### {text.title(t, terms)}",
        _verdict(t, board, name),
        *text.standing_lines(t, terms, board.standings, 0, name),
    ]
    if terms.kind == "weekly":
        onwards = button(t("Play this week's"), control_id("weekly"), GOOD)
        told += ladder_lines(t, ladder, 0, name)
    else:
        onwards = button(t("Rematch"), control_id("challenge-again", id), GOOD)
        told += map(words.small, _deal_by_deal(t, board, _short(t, players)))
    return Screen(lines(*told), [[onwards, button(t("Compare"), control_id("compare", id)), _fairness(t, challenge)]])


def ladder_lines(t: Translator, ladder: Sequence[Placed], viewer: int, name: text.Naming) -> list[str]:
    if not ladder:
        return []
    heading = t("**Ladder**: the best {best} of the last {weeks} weeks", best=LADDER_BEST, weeks=LADDER_WEEKS)
    rows = text.around(ladder, [viewer], 5)
    return [
        heading,
        *(f"{words.place(place)} {name(player)}: {text.number(t, score)}" for place, player, score in rows),
    ]


def _early_end(t: Translator, board: Board, viewer: int) -> list[Component]:
    terms, id = board.challenge.terms, control_id("challenge-end", board.challenge.id)
    if terms.kind == "weekly" or viewer not in (terms.creator, terms.opponent):
        return []
    if set(board.played) <= {terms.creator}:
        return [button(t("Withdraw") if viewer == terms.creator else t("Decline"), id)]
    all_done = viewer in board.played and min(board.played.values()) == terms.deals
    return [button(t("End it now"), id)] if all_done and terms.kind == "open" else []


def _how(t: Translator) -> str:
    return t("You each play the same deals against computers, whenever you like. One attempt, and no hints.")


def progress_screen(t: Translator, players: Players, board: Board, viewer: int, may_play: bool, *more: str) -> Screen:
    """A running challenge or weekly, for one person."""
    challenge, name = board.challenge, naming(t, players)
    terms, own = challenge.terms, board.played.get(viewer, 0)
    is_new = terms.kind == "weekly" and not own  # A challenge's offer has said it already.
    told = [f"### {text.title(t, terms)}", _how(t) if is_new else "", _deadline(t, challenge)]
    if may_play:
        told.append(t("You have played {played} of {deals}.", played=own, deals=terms.deals))
    if terms.kind == "weekly":
        told.append(
            t.plural("{n} person has taken part so far.", "{n} people have taken part so far.", len(board.played))
        )
    else:
        others = [f"{name(player)} {count}/{terms.deals}" for player, count in board.played.items() if player != viewer]
        told.append(words.small(" · ".join(others)) if others else "")
    if board.standings:
        told += [t("**So far**"), *text.standing_lines(t, terms, board.standings, viewer, name)]
    buttons = [button(t("Play"), control_id("challenge-play", challenge.id), PRIMARY)] * (
        may_play and own < terms.deals
    )
    buttons += [button(t("Compare"), control_id("compare", challenge.id))] * bool(board.deals)
    return Screen(
        lines(*told, *more, _seal(t, terms)), [[*buttons, _fairness(t, challenge)], _early_end(t, board, viewer)]
    )
