"""The private panel behind a table's **Options…**: its own rules, its lock, and the vote to put someone out."""

from bot.chat.messages.screen import GOOD, RISKY, Row, Screen, button, choice, lines, menu, people_menu
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.table import seats
from bot.text.table.lobby import Term, choice_terms, counting, hands_terms, pace_terms, switch_terms
from okey.table import guests, lobby
from okey.table.rights import Rights, rights_of

_INVITED_AT_ONCE = 10
_ASKERS_A_ROW = 2


def _menu(scene: Scene, prompt: str, action: str, terms: list[Term], *about: str, many: bool = False) -> Row:
    choices = [choice(term.title, term.value, chosen=term.chosen) for term in terms]
    return [menu(prompt, scene.id(action, *about), choices, many, least=0 if many else 1)]


def _rules(scene: Scene, rights: Rights) -> tuple[str, list[Row]]:
    t, state, settings = scene.t, scene.state, scene.settings
    if not settings.players_choose:
        return t("This server's admins set the rules and the pace, so a table cannot change them."), []
    if not rights.may_arrange:
        return "", []
    return counting(t, lobby.why_friendly(state, settings), settings), [
        _menu(scene, t("Add house rules…"), "switches", switch_terms(t, state), many=True),
        *(_menu(scene, option.meaning(t), "rule", terms, option.name) for option, terms in choice_terms(t, state)),
        _menu(scene, t("Hands in a match"), "length", hands_terms(t, state)),
        _menu(scene, t("Time for a turn"), "pace", pace_terms(t, state, settings)),
    ]


def _vote(scene: Scene, rights: Rights) -> tuple[str, list[Row]]:
    t, state = scene.t, scene.state
    parts, candidates, voted = seats.vote_out_lines(t, state, scene.named), rights.candidates, rights.voted
    if not candidates:
        return lines(*parts) or t("It takes at least two other people to vote someone out."), []
    choices = [
        choice(t("Put {name} out", name=words.isolated(scene.names[seat])), seat, chosen=seat == voted)
        for seat in candidates
    ]
    choices += [choice(t("Take my vote back"), "none")] * (voted in candidates)
    return lines(t(seats.VOTE_OUT), *parts), [[menu(t("Vote someone out…"), scene.id("oust"), choices)]]


def _hosting(scene: Scene, rights: Rights) -> tuple[str, list[Row]]:
    t, state = scene.t, scene.state
    if not rights.is_host:
        hosted = t("The host is {name}.", name=scene.named(state.host)) if state.host else ""
        return seats.lock_text(t, state, scene.named) or hosted, []
    if not state.locked:
        text = t(seats.HOSTING)
        return text, [[button(t("Lock"), scene.id("lock", 1), emoji="🔒")]]
    askers = [
        button(t("Invite {name}", name=words.isolated(scene.people[asker])), scene.id("invite", asker), GOOD)
        for asker in rights.askers
    ]
    return t(seats.HOSTING_LOCKED), [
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


def _guests(scene: Scene, rights: Rights, moderates: bool) -> list[Row]:
    invite = [button(scene.t("Invite a guest"), scene.id("guest"))] * (
        rights.may_invite_guest and bool(scene.entry_ways)
    )
    return [invite, *(guest_rows(scene) if rights.guests or moderates else ())]


def options_screen(scene: Scene, player: int, moderates: bool, note: str = "") -> Screen:
    rights = rights_of(scene.state, player, scene.settings)
    own, own_rows = _vote(scene, rights) if scene.state.match else _rules(scene, rights)
    hosting, hosting_rows = _hosting(scene, rights)
    return Screen(lines(own, hosting, note), [*own_rows, *hosting_rows, *_guests(scene, rights, moderates)])
