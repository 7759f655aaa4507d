"""The standing offers, which are all kept in memory too."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from data.engine.upsert import upsert
from data.store import Store
from okey.calls.offers import Offer

_OFFER = TypeAdapter(Offer)


class StoredOffers:
    def __init__(self, store: Store) -> None:
        self._database, self._players = store.database, store.players
        self._by_server: dict[int, dict[int, Offer]] = {}

    async def load(self) -> None:
        for (state,) in await self._database.read.all(
            f"SELECT state FROM call_offers WHERE {self._database.shard_set.sql()} ORDER BY player_id"
        ):
            offer = _OFFER.validate_json(state)
            self._keep(offer.place.server, [offer], [])

    def servers(self) -> list[int]:
        return list(self._by_server)

    def of_server(self, server: int) -> dict[int, Offer]:
        """By player."""
        return dict(self._by_server.get(server, {}))

    def _keep(self, server: int, offers: list[Offer], ended: list[int]) -> None:
        kept = self._by_server.setdefault(server, {})
        kept.update({offer.player: offer for offer in offers})
        for player in ended:
            kept.pop(player, None)
        if not kept:
            del self._by_server[server]

    async def change(self, server: int, put: Iterable[Offer] = (), end: Iterable[int] = ()) -> None:
        offers, ended = list(put), list(end)
        if not offers and not ended:
            return
        async with self._database.transaction() as tx:
            for offer in offers:
                if not self._players.is_forgotten(offer.player):
                    state = _OFFER.dump_json(offer).decode()
                    tx.queue(upsert("call_offers", "player_id", "server_id, state"), offer.player, server, state)
            for player in ended:
                tx.queue("DELETE FROM call_offers WHERE player_id = ?", player)
            tx.on_commit(lambda: self._keep(server, offers, ended))
