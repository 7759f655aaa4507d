"""`OKEY_WEB_TUNNEL`."""

from bot.features.parts import Parts
from bot.web.address.tunnel import Tunnel


def register(parts: Parts) -> None:
    config, web = parts.client.config, parts.web
    if web is None or config.okey_web_tunnel is None:
        return

    def moved(url: str | None) -> None:
        parts.chat.web_url = url
        if url:
            web.move_to(url)

    tunnel, parts.chat.web_url = Tunnel(config, moved), None
    parts.alongside.append(tunnel.run)
