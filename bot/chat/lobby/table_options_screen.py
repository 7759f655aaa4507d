"""The private panel behind a table's **Options…**: its own rules, its lock, and the vote to put someone out."""

from bot.chat.messages.screen import GOOD, RISKY, Row, Screen, button, choice, lines, menu, people_menu
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.table import seats as club
from bot.text.table.lobby import Term, choice_terms, counting, hands_terms, pace_terms, switch_terms
from okey.table import guests, lobby, voting_out

_INVITED_AT_ONCE = 10
_ASKERS_A_ROW = 2


def _menu(scene: Scene, prompt: str, action: str, terms: list[Term], *about: str, many: bool = False) -> Row:
    choices = [choice(term.title, term.value, chosen=term.chosen) for term in terms]
    return [menu(prompt, scene.id(action, *about), choices, many, least=0 if many else 1)]


def _rules(scene: Scene, player: int) -> tuple[str, list[Row]]:
    t, state, settings = scene.t, scene.state, scene.settings
    if not settings.players_choose:
        return t("This server's admins set the rules and the pace, so a table cannot change them."), []
    if state.locked and player != state.host:
        return "", []
    return counting(t, lobby.why_friendly(state, settings), settings), [
        _menu(scene, t("Add house rules…"), "switches", switch_terms(t, state), many=True),
        *(_menu(scene, option.meaning(t), "rule", terms, option.name) for option, terms in choice_terms(t, state)),
        _menu(scene, t("Hands in a match"), "length", hands_terms(t, state)),
        _menu(scene, t("Time for a turn"), "pace", pace_terms(t, state, settings)),
    ]


def _vote(scene: Scene, player: int) -> tuple[str, list[Row]]:
    t, state = scene.t, scene.state
    told, at = club.vote_out_lines(t, state, scene.named), state.seat_of(player)
    if at is None or not (candidates := voting_out.candidates(state, player)):
        return lines(*told) or t("It takes at least two other people to vote someone out."), []
    voted = state.seat(at).votes_out
    choices = [
        choice(t("Put {name} out", name=words.isolated(scene.names[seat])), seat, chosen=seat == voted)
        for seat in candidates
    ]
    choices += [choice(t("Take my vote back"), "none")] * (voted in candidates)
    return lines(t(club.VOTE_OUT), *told), [[menu(t("Vote someone out…"), scene.id("oust"), choices)]]


def _hosting(scene: Scene, player: int) -> tuple[str, list[Row]]:
    t, state = scene.t, scene.state
    if player != state.host:
        hosted = t("The host is {name}.", name=scene.named(state.host)) if state.host else ""
        return club.lock_text(t, state, scene.named) or hosted, []
    if not state.locked:
        told = t(club.HOSTING)
        return told, [[button(t("Lock"), scene.id("lock", 1), emoji="🔒")]]
    askers = [
        button(t("Invite {name}", name=words.isolated(scene.people[asker])), scene.id("invite", asker), GOOD)
        for asker in state.asking
    ]
    return t(club.HOSTING_LOCKED), [
        *(askers[at : at + _ASKERS_A_ROW] for at in range(0, len(askers), _ASKERS_A_ROW)),
        [people_menu(t("Invite people…"), scene.id("invite"), _INVITED_AT_ONCE)],
        [button(t("Unlock"), scene.id("lock", 0), emoji="🔓")],
    ]


def guest_rows(scene: Scene) -> list[Row]:
    t = scene.t
    return [
        [button(t("Put {name} out", name=words.isolated(scene.people[guest])), scene.id("unguest", guest), RISKY)]
        for guest in guests.seated(scene.state)
    ]


def _guests(scene: Scene, player: int, moderates: bool) -> list[Row]:
    state, is_host = scene.state, player == scene.state.host
    may_invite = is_host and bool(scene.entry_ways) and scene.settings.guests and state.stage == "lobby"
    invite = [button(scene.t("Invite a guest"), scene.id("guest"))] * may_invite
    return [invite, *(guest_rows(scene) if is_host or moderates else ())]


def options_screen(scene: Scene, player: int, moderates: bool, note: str = "") -> Screen:
    own, own_rows = _vote(scene, player) if scene.state.match else _rules(scene, player)
    hosting, hosting_rows = _hosting(scene, player)
    return Screen(lines(own, hosting, note), [*own_rows, *hosting_rows, *_guests(scene, player, moderates)])
