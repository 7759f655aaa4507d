"""Write the page's TypeScript types from the socket's messages: `python -m scripts.web_types [--check]`."""

import json
import subprocess
import sys
from typing import Any, Literal

from pydantic import create_model

from bot.web.protocol.client_messages import ClientMessage
from bot.web.protocol.club_messages import ClubAnswer
from bot.web.protocol.club_words import CLUB_WORDS
from bot.web.protocol.page_words import PAGE_WORDS
from bot.web.protocol.server_messages import ServerMessage, Shape
from scripts.page import WEB, get_node, install_packages

TYPES = WEB / "src" / "protocol.d.ts"


def _plain(schema: Any) -> Any:
    """Without fields' titles, each of which would become a type, or lengths, which would become tuples."""
    if isinstance(schema, list):
        return [_plain(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    dropped = ("title", "maxItems", "default")
    return {key: _plain(part) for key, part in schema.items() if key not in dropped or isinstance(part, dict)}


def generated() -> str:
    fields: dict[str, Any] = {"frame": ServerMessage, "wish": ClientMessage, "word": Literal[tuple(PAGE_WORDS)]}
    fields |= {"club": ClubAnswer, "club_word": Literal[tuple(CLUB_WORDS)]}
    schema = _plain(create_model("Protocol", __base__=Shape, **fields).model_json_schema(mode="serialization"))
    banner = "// Generated from bot/web by `python -m scripts.web_types`. Do not edit."
    node = get_node()
    install_packages(node, WEB, dev=True)
    generator = WEB / "node_modules/json-schema-to-typescript/dist/src/cli.js"
    command = [node.program, str(generator), f"--bannerComment={banner}"]
    return subprocess.check_output(command, input=json.dumps({**schema, "title": "Protocol"}), text=True)


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        TYPES.write_text(generated(), "utf-8")
    elif TYPES.read_text("utf-8") != generated():
        sys.exit("web/src/protocol.d.ts is stale. Run: python -m scripts.web_types")
