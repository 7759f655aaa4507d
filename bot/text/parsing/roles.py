"""Reading a role as people type it: by mention, id or name."""

import re
from collections.abc import Mapping

from bot.text import words
from bot.text.i18n import N_
from bot.text.parsing.channels import LIKENESSES
from bot.text.parsing.options import QUOTES, means_none
from bot.text.user_error import UserError

_MENTION = re.compile(r"<@&([0-9]{1,19})>|([0-9]{15,19})")


def read_role(text: str, names: Mapping[int, str]) -> int | None:
    """One of `names`, or None for no role. A role that is called "none" needs its @. Raises ValueError."""
    text = text.strip()
    if means_none(text) and not text.startswith(("@", "＠")):
        return None
    bare = text.strip(QUOTES)
    if (mention := _MENTION.fullmatch(bare)) and (id := int(mention[1] or mention[2])) in names:
        return id
    for form in LIKENESSES:
        for message in (text, bare.removeprefix("@")):
            wanted = form(message)
            found = [id for id, name in names.items() if wanted and form(name) == wanted]
            if len(found) > 1:
                raise UserError(
                    N_("Several roles are called “{text}”, so nothing changed. Pick one in `/okey-admin show`."),
                    text=words.escape(message, 40),
                )
            if found:
                return found[0]
    raise ValueError(text)
