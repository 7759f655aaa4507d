"""The loopback Discord with Activities, from Discord's docs: OAuth, instances, launching and the Entry Point."""

import asyncio
import secrets
import time

from tests.harness.process.loopback import APPLICATION, EVERYTHING, TOKEN, Loopback, _error, _json

SECRET = "loopback-only-client-secret"
ENTRY_POINT = {
    "id": "77",
    "application_id": str(APPLICATION),
    "version": "1",
    "type": 4,
    "name": "launch",
    "name_localizations": {"tr": "başlat"},
    "description": "Launch an activity",
    "handler": 2,
    "integration_types": [0],
}
_EMBEDDED = 1 << 17


class ActivityDiscord(Loopback):
    """Beside its channel, a server has a second, a third that the bot may not write in, and a thread of the first."""

    SECOND, SHUT, THREAD = 1, 2, 3

    def __init__(self):
        super().__init__(servers=1)
        self.instances, self._codes, self._bearers = {}, {}, {}
        self.nicks, self.locales = {}, {}
        self.is_enabled = False
        self.trouble = {}
        """By a word of the path: "slow", or a status."""
        self.launching = "works"
        """Or "refused", or "lost" if it works and the answer never comes."""

    def enable_activities(self):
        self.is_enabled = True
        self._commands.append(ENTRY_POINT)

    @property
    def commands(self):
        return {command["name"]: command for command in self._commands}

    def enter(self, user, channel=0, server=0):
        """Put someone in a channel's instance, and return its id. Server None is a DM."""
        id = self.channel_id(server or 0) + channel
        where = {"kind": "pc"} if server is None else {"kind": "gc", "guild_id": str(self.guild_id(server))}
        location = {**where, "id": "-".join([*where.values(), str(id)]), "channel_id": str(id)}
        name = f"i-1-{location['id']}"
        fresh = {"application_id": str(APPLICATION), "instance_id": name, "launch_id": "1", "location": location}
        self.instances.setdefault(name, {**fresh, "users": []})["users"].append(str(user))
        return name

    def code_for(self, user):
        self._codes[code := secrets.token_urlsafe()] = user
        return code

    def _guild(self, server):
        guild, first = super()._guild(server), self._channel(server)
        id = int(first["id"])
        shut = [{"id": guild["id"], "type": 0, "allow": "0", "deny": str(1 << 11)}]
        others = [{"id": str(id + self.SECOND)}, {"id": str(id + self.SHUT), "permission_overwrites": shut}]
        thread = {
            **first,
            "id": str(id + self.THREAD),
            "type": 11,
            "name": "side",
            "parent_id": first["id"],
            "owner_id": "1",
        }
        archiving = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2026-01-01T00:00:00+00:00"}
        return guild | {
            "channels": [first, *(first | {"name": "other"} | other for other in others)],
            "threads": [{**thread, "message_count": 0, "member_count": 0, "thread_metadata": archiving}],
            "roles": [{"id": guild["id"], "name": "@everyone", "permissions": str(int(EVERYTHING) & ~8)}],
        }

    async def _api(self, request):
        parts, authority = request.match_info["path"].split("/"), request.headers.get("Authorization", "")
        asked = next((word for word in ("token", "activity-instances", "members") if word in parts), None)
        if (asked := "@me" if authority.startswith("Bearer ") else asked) is None:
            return await super()._api(request)
        self.counts[asked] += 1
        if (trouble := self.trouble.get(asked)) == "slow":
            await asyncio.sleep(60)
        if trouble:
            return _json({"message": "trouble", "retry_after": 20}, trouble)
        if asked == "token":
            return self._token(await request.post())
        if asked == "@me":
            user = self._bearers.get(authority.removeprefix("Bearer "))
            person = {"id": str(user), "username": f"player{user}", "locale": self.locales.get(user, "en-US")}
            return _json({**person, "global_name": None}) if user else _error(401, 0)
        if authority != f"Bot {TOKEN}":
            return _error(401, 0)
        if asked == "members":
            return _json({**self._member(parts[-1]), "nick": self.nicks.get(int(parts[-1]))})
        is_ours = parts[:2] == ["applications", str(APPLICATION)] and parts[-1] in self.instances
        return _json(self.instances[parts[-1]]) if is_ours else _error(404, 0)

    def _token(self, form):
        if (form.get("client_id"), form.get("client_secret")) != (str(APPLICATION), SECRET):
            return _json({"error": "invalid_client"}, 401)
        user = APPLICATION if form["grant_type"] == "client_credentials" else self._codes.pop(form["code"], None)
        if user is None:
            return _json({"error": "invalid_grant"}, 400)
        self._bearers[token := secrets.token_urlsafe()] = user
        return _json({"access_token": token, "token_type": "Bearer", "expires_in": 604800, "scope": "identify"})

    def _account(self, method, parts, body):
        if method == "PUT" and self.is_enabled and not any(command["type"] == 4 for command in body):
            return _error(400, 50240)
        if parts[-2:] == ["applications", "@me"]:
            return _json({**self.application, "flags": _EMBEDDED * self.is_enabled})
        return super()._account(method, parts, body)

    async def _interactions(self, method, parts, body):
        interaction = self.interactions[int(parts[0])]
        if body["type"] != 12 or interaction.answered:
            return await super()._interactions(method, parts, body)
        if self.launching == "refused":
            return _error(400, 50234)
        interaction.answered, instance = time.monotonic(), self.enter(interaction.user)
        interaction.shown.set_result(instance)
        if self.launching == "lost":
            await asyncio.sleep(60)
        resource = {"type": 12, "activity_instance": {"id": instance}}
        return _json({"interaction": {"id": parts[0], "type": 3}, "resource": resource})
