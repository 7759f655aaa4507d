"""The real bot on a simulated Discord, driven as people would."""

import os
import re

import discord
import simcord
from simcord import interactions
from simcord.results import ResponseMessage

from bot import create_bot
from bot.chat.lobby import seating
from bot.chat.messages.screen import PRIMARY
from bot.chat.welcome import welcomes as welcoming
from bot.demo.live_preview import take_over_clock
from okey.table import lobby, match
from okey.table.waits import BREAK_SECONDS
from tests.harness.deals import setup_of
from tests.harness.limits import check_request
from tests.harness.request_kinds import check_is_tried


def controls(message):
    return [control for row in message.components for control in row.get("components", ())]


class Message(ResponseMessage):
    @property
    def content(self):
        """The text as it reads, without what holds tiles together on a line."""
        return re.sub("(?<=[\\d⭐)])\u00a0(?=[❤🟡🔷🔳⭐🍀])", " ", self.sent.replace("\u2060", ""))

    @property
    def sent(self):
        """The text, however it is laid out."""
        return super().content or "".join(part.get("content", "") for part in self.components)


def labels(message):
    """Of the buttons that can be pressed."""
    return [control["label"] for control in controls(message) if "label" in control and not control.get("disabled")]


def tile_buttons(message):
    return [control for control in controls(message) if re.search(r"^tile:|:discard \w+:", control["custom_id"])]


def signs(message):
    """The rack, as its buttons show it."""
    return " ".join(button["label"].split()[0] for button in tile_buttons(message))


def fresh(message):
    """The sign of the tile that is marked as just drawn."""
    return next((button["label"].split()[0] for button in tile_buttons(message) if button["style"] == PRIMARY), None)


def alt(message):
    return " ".join(attachment.description or "" for attachment in message.attachments)


def _in_order(players, sides):
    """As they joined, except that partners sit opposite."""
    return [0, 2, 1, 3] if sides and sides[0] == sides[1] else list(range(players))


async def _no_offer(request):
    pass


class World:
    def __init__(self, monkeypatch, shards=1, server=None, database=None, welcomes=False):
        if not welcomes:  # Most tests count a channel's messages.
            monkeypatch.setattr(welcoming, "NEW_SECONDS", float("-inf"))
        monkeypatch.setattr(seating, "offer_lessons", _no_offer)  # Likewise, the private ones.
        if "OKEY_BACKUP_DIR" not in os.environ:  # Tests let months pass, and each day would be copied.
            monkeypatch.setenv("OKEY_BACKUP_DIR", "off")
        if database:
            monkeypatch.setenv("OKEY_DATABASE", getattr(database, "secret", str(database)))
        self._server = server
        self.monkeypatch, self.shards, self.locales = monkeypatch, shards, {}
        monkeypatch.setenv("OKEY_SHARDS", str(shards))
        self.env = env = simcord.Env(create_bot(), settle_timeout=60)
        take_over_clock(env)
        settle, payload_of = env._settle_internal, interactions.base_payload
        env._settle_internal = lambda **options: settle(**{**options, "idle": 0.001})

        def localised(backend, **facts):
            record, payload = payload_of(backend, **facts)
            return record, {**payload, "locale": self.locales.get(facts["user_id"], "en-US")}

        monkeypatch.setattr(interactions, "base_payload", localised)
        self._checked = 0

    async def __aenter__(self):
        await self.env.start()
        if self._server:
            self._number_from(self._server)
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("okey")
        self.people = self.ayse, self.bora, self.cem, self.deniz = [
            self.member(name) for name in ("Ayşe", "Bora", "Cem", "Deniz")
        ]
        self.admin = self.member("Admin", admin=True)
        await self.env.settle()
        return self

    def _number_from(self, first):
        """Whatever has been given an id before, as each of the bot's commands is."""
        backend = self.env.backend
        allocate = backend.snowflake
        offset = allocate() + 1 - first
        backend.snowflake = lambda: allocate() - offset

    async def __aexit__(self, kind, *_):
        await self.env.shutdown()
        if kind is None:
            self.env.raise_errors()
            for request in self.env.http_requests:
                check_request(request.method, request.path, request.json)
                check_is_tried(request.method, request.path)

    def member(self, name, admin=False, guild=None, user=None):
        guild = guild or self.guild
        roles = [guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))] if admin else []
        return guild.add_member(user or self.env.create_user(name), roles=roles)

    @property
    def bot(self):
        return self.env.bot

    @property
    def table(self):
        return self.bot.hall.at(self.channel.id)

    @property
    def hand(self):
        return self.table.now.hand

    def person_at(self, seat, table=None):
        player = (table or self.table).state.seats[seat].player
        user = player and self.bot.store.players[player].user
        return next((person for person in self.people if person.id == user), None)

    @property
    def on_turn(self):
        seat = self.table.now.on_turn
        return None if seat is None else self.person_at(seat)

    @property
    def view(self):
        return self.hand.view(self.hand.table.turn)

    async def sql(self, query, *values):
        return await self.bot.store.database.read.all(query, *values)

    async def restart(self, after=0):
        """As a kill would: the old bot gets no say. `after` is how long it is down."""
        await self.env._detach_bot()
        self.env.backend.advance_clock(after)
        await self.env.restart_bot(create_bot())

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    # Acting. Each returns the answer's message.

    def _answer(self, result):
        assert result.acknowledged, "the interaction got no answer"
        self.last = result
        answer = result.response or next(iter(result.followups), None)
        return answer and Message(self.env, answer._message)

    async def slash(self, person, name, /, channel=None, **options):
        return self._answer(await person.slash(channel or self.channel, name, **options))

    async def click(self, person, message, label=None, id=None):
        if id is None:
            found = [control for control in controls(message) if control.get("label", "").startswith(label)]
            assert found, f"no {label!r} among {labels(message)}"
            id = min(found, key=lambda control: control["label"] != label)["custom_id"]
        return self._answer(await person.click(message, custom_id=id))

    async def pick(self, person, message, menu, *values):
        menus = [c for c in controls(message) if "placeholder" in c and re.search(menu, c["custom_id"])]
        if len(menus) > 1:  # A long list goes on in a second menu.
            menus = [c for c in menus if set(values) <= {option["value"] for option in c["options"]}]
        (id,) = [c["custom_id"] for c in menus]
        return self._answer(await person.select(message, list(values), custom_id=id))

    async def invite(self, person, message, *guests):
        (id,) = [control["custom_id"] for control in controls(message) if control["type"] == 5]
        return self._answer(await person.select(message, list(guests), custom_id=id))

    def id_of(self, person):
        return self.bot.store.players.find(self.guild.id, person.id).id

    async def fill_in(self, person, text):
        return self._answer(await person.submit_modal(self.last, {"text": text}))

    async def tap(self, person, tile):
        rack = self.rack(person)
        id = next(c["custom_id"] for c in controls(rack) if f":discard {tile}:" in c["custom_id"])
        return await self.click(person, rack, id=id)

    async def set(self, **options):
        for option, value in options.items():
            reply = await self.slash(self.admin, "okey-admin set", option=option, value=str(value))
            assert reply.content.startswith("✅"), reply.content

    # Looking.

    def _messages(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [message for message in stored.values() if message.author_id == self.env.backend.bot_user.id]

    def public(self, channel=None):
        return [Message(self.env, m) for m in self._messages(channel) if not m.is_ephemeral]

    def private(self, person, channel=None):
        mine = (m for m in self._messages(channel) if m.is_ephemeral and m.visible_to(person.id))
        return [Message(self.env, message) for message in mine]

    def having(self, action, messages):
        return [m for m in messages if any(c.get("custom_id", "").split(":")[0] == action for c in controls(m))]

    def board(self, channel=None):
        """The table's one message."""
        (message,) = self.having("quit", self.public(channel)) or self.having("start", self.public(channel))
        return message

    def results(self):
        return self.having("record", self.public())

    def calls(self):
        return [message for message in self.public() if "<@" in message.content]

    def rack(self, person):
        messages = self.private(person)
        return (self.having("sure", messages) or self.having("sort", messages))[-1]

    # Setting a scene.

    def rig(self, *racks, **setup):
        """Seat people in the order that they joined, and deal these racks from now on, seat 0 starting."""
        self.monkeypatch.setattr(lobby, "draw_seats", lambda luck, players, sides: _in_order(players, sides))
        self.monkeypatch.setattr(lobby, "roll_for_dealer", lambda luck, seats: (seats - 1, ()))
        self.monkeypatch.setattr(
            match,
            "deal",
            lambda game, luck, seats, starter, duplicate: (
                setup_of(*racks, game=game.name, seats=seats, **setup),
                (2, 5),
            ),
        )

    async def start(self, people=4, preset=None, channel=None, **options):
        for person in self.people[:people]:
            await self.slash(person, "okey join", channel, **{"preset": preset} if preset else {})
        await self.slash(self.ayse, "okey start", channel, **options)

    async def move(self, person, move):
        """Make a move by slash command, as often as it takes to confirm it."""
        word, _, rest = str(move).partition(" ")
        name = word if word in ("draw", "take", "discard", "declare") else f"okey {word}"
        options = {}
        if word in ("discard", "declare"):
            options = {"tile": rest} if rest else {}
        elif word in ("open", "lay"):
            options = {"groups": rest}
        elif word in ("add", "swap"):
            tiles, _, group = rest.removesuffix(" low").rpartition(" ")
            options = {"tiles" if word == "add" else "tile": tiles, "group": int(group)}
            options |= {"end": "low"} if rest.endswith("low") else {}
        reply = await self.slash(person, name, **options)
        return await self.slash(person, name, **options) if self.having("sure", [reply]) else reply

    async def computer_moves(self):
        """One turn of a computer player, at whatever pace the table has."""
        await self.wait(self.table.timer.wait.seconds)

    async def next_hand(self):
        """Someone alone asks for it. Several wait for the countdown."""
        state = self.table.state
        if state.lone_player:
            await self.table.next_hand(state.lone_player, state.hand)
            await self.env.settle()
        else:
            await self.wait(BREAK_SECONDS)

    async def play_hand(self, move=None):
        """People play as `easy` would, until the hand is over."""
        table, number = self.table, self.table.state.hand
        while not table.now.hand.table.result:
            before = table.state.move
            if person := self.on_turn:
                await (move or self.move)(person, table.state.game.choose(self.view, "easy"))
            else:
                await self.computer_moves()
            assert table.state.move > before and table.state.hand == number
        return table.now.hand

    async def play_match(self, move=None):
        table, hands = self.table, [await self.play_hand(move)]
        while table.state.stage == "playing":
            await self.next_hand()
            hands.append(await self.play_hand(move))
        return table.state, hands

    async def standings(self, **options):
        text = (await self.slash(self.admin, "league standings", **options)).content
        return {name: int(points) for name, points in re.findall(r"^\S+ (.+?) \*\*([+-]?\d+)\*\*", text, re.M)}
