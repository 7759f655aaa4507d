"""Exchanging the code that Discord gave the Activity for one of our sessions. No id from the page is believed."""

import asyncio
import logging
import re
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from bot.text.i18n import N_, language_of, plain_translator
from bot.text.refusals import explain, storage_fault
from bot.text.user_error import UserError
from bot.web.activity.admission import Admission
from bot.web.activity.oauth_client import Instance, Location, NoAnswer, OAuthClient, User, WrongSecret
from bot.web.activity.throttle import Throttle
from bot.web.protocol.activity_words import ACTIVITY_WORDS
from bot.web.server import limits
from bot.web.server.relay import NoOwner, Relay
from data.engine.errors import StorageFailed
from okey.table.refusal import Refused

log = logging.getLogger(__name__)

WRONG_SECRET = "Discord does not accept DISCORD_CLIENT_SECRET. Copy it again from the Portal's OAuth2 page."
_UNCONFIRMED = N_("Discord did not confirm that you are in this Activity.")
_BUSY = N_("Too many people are signing in just now. Try again in a few seconds.")
_WARN_EVERY_SECONDS = 60
_PLACE_IN_ID = re.compile(r"-gc-([0-9]{1,19})-([0-9]{1,19})$")
"""Discord ends an instance's id with its server and channel. That only chooses an allowance, and proves nothing."""


class Claim(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, hide_input_in_errors=True)

    code: Annotated[str, Field(min_length=1, max_length=200)]
    instance: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,120}$")]
    """It becomes part of a path that is asked for with the bot's token."""
    language: Annotated[str, Field(max_length=35)]
    relayed: bool = False
    """Another process has passed it on."""


class Admitted(BaseModel):
    session: str
    access_token: str
    """The person's own, which the SDK wants. We do not keep it."""
    language: str


class TurnedAway(BaseModel):
    text: str
    link_may_work: bool
    """False where `/okey web` would be refused too."""


_ANSWER: TypeAdapter[Admitted | TurnedAway] = TypeAdapter(Admitted | TurnedAway)


class SignIn:
    def __init__(self, oauth: OAuthClient, admission: Admission, relay: Relay) -> None:
        self._oauth, self._admission, self._relay = oauth, admission, relay
        self.application = oauth.application
        self.origin = f"https://{self.application}.discordsays.com"
        self._now = asyncio.get_running_loop().time
        self._throttle = Throttle(self._now())
        self._warned_at: dict[str, float] = {}

    def expect(self, instance: str) -> None:
        """The bot has just launched this one."""
        self._throttle.know(instance, self._now())

    async def close(self) -> None:
        await self._oauth.aclose()

    async def answer(self, claim: Claim) -> Admitted | TurnedAway:
        t = plain_translator(language_of(claim.language))
        named = _PLACE_IN_ID.search(claim.instance)
        named_server, channel = (int(named[1]), int(named[2])) if named else (0, 0)
        is_real = self._admission.has_channel(named_server, channel)
        try:
            async with asyncio.timeout(limits.SIGN_IN_SECONDS):
                if named and not self._relay.is_ours(named_server):  # Only its owner knows a server's channels.
                    return await self._pass_on(named_server, claim)
                if not self._throttle.allows(claim.instance, self._now(), named_server if is_real else None):
                    self._warn("Sign-ins to the Activity are being throttled.")
                    return TurnedAway(text=t(_BUSY), link_may_work=True)
                instance = await self._instance(claim)
                if instance and (server := instance.location.guild_id) and not self._relay.is_ours(server):
                    return await self._pass_on(server, claim)
                if instance is None or (confirmed := await self._confirm(claim, instance)) is None:
                    return TurnedAway(text=t(_UNCONFIRMED), link_may_work=True)
                access_token, user, location = confirmed
                t = plain_translator(self._admission.language(user, location, claim.language))
                session = await self._admission.admit(user, location, t.language)
        except UserError as user_error:
            return TurnedAway(text=user_error.text(t), link_may_work=False)
        except Refused as refused:
            return TurnedAway(text=explain(t, refused.refusal), link_may_work=False)
        except StorageFailed as failure:
            log.error("a sign-in to the Activity failed: storage is %s", failure.cause)
            return TurnedAway(text=storage_fault(t, failure), link_may_work=False)
        except NoOwner:
            return TurnedAway(text=t(ACTIVITY_WORDS["botIsSilent"]), link_may_work=False)
        except WrongSecret:
            self._warn(WRONG_SECRET)
            return TurnedAway(text=t(ACTIVITY_WORDS["notSetUp"]), link_may_work=True)
        except (NoAnswer, TimeoutError) as fault:
            self._warn(f"A sign-in to the Activity got no answer from Discord ({str(fault) or 'too slow'}).")
            return TurnedAway(text=t(ACTIVITY_WORDS["discordIsSilent"]), link_may_work=True)
        except Exception:
            log.exception("a sign-in to the Activity failed")
            text = t("Something went wrong on our side. Your game is safe: try again.")
            return TurnedAway(text=text, link_may_work=True)
        return Admitted(session=session, access_token=access_token, language=t.language)

    async def _pass_on(self, server: int, claim: Claim) -> Admitted | TurnedAway:
        return _ANSWER.validate_python(await self._relay.post(server, "/activity", claim.model_dump()))

    async def _instance(self, claim: Claim) -> Instance | None:
        """The instance comes first, so that only someone who knows a live one can have a code tried."""
        if (instance := await self._oauth.instance(claim.instance)) is None:
            self._throttle.forget(claim.instance)
            return None
        self.expect(claim.instance)
        return instance

    async def _confirm(self, claim: Claim, instance: Instance) -> tuple[str, User, Location] | None:
        if (access_token := await self._oauth.access_token(claim.code)) is None:
            return None
        user = await self._oauth.user(access_token)
        return (access_token, user, instance.location) if user and user.id in instance.users else None

    def _warn(self, text: str) -> None:
        """Strangers decide how often there is cause to."""
        if text not in self._warned_at or self._now() > self._warned_at[text] + _WARN_EVERY_SECONDS:
            self._warned_at[text] = self._now()
            log.warning(text)
