"""How often strangers can make the bot call Discord, which bans an address for 10,000 refusals in ten minutes.

Requests come through proxies, so their addresses mean nothing. They are told apart by their Activity's instance:
made-up ones share one allowance, and a flood of those costs the people in a real one nothing. An instance that is
new to the bot has its server's allowance too, which nobody can use up without knowing a channel of that server.
"""

from bot.web.server import limits


class Bucket:
    def __init__(self, rate: limits.Rate, now: float) -> None:
        self._rate, self._left, self._counted_at = rate, float(rate.burst), now

    def has_one(self, now: float) -> bool:
        self._left = min(self._rate.burst, self._left + (now - self._counted_at) * self._rate.a_second)
        self._counted_at = now
        return self._left >= 1

    def take(self) -> None:
        self._left -= 1


class Throttle:
    def __init__(self, now: float) -> None:
        self._unknown = Bucket(limits.SIGN_INS_UNKNOWN, now)
        self._known = Bucket(limits.SIGN_INS_KNOWN, now)
        self._first = Bucket(limits.SIGN_INS_FIRST, now)
        self._servers: dict[int, Bucket] = {}
        self._instances: dict[str, Bucket] = {}
        """The one that was last heard of comes last."""

    def know(self, instance: str, now: float) -> None:
        """Discord itself has named this instance."""
        self._instances[instance] = self._instances.pop(instance, Bucket(limits.SIGN_INS_OF_ONE, now))
        if len(self._instances) > limits.INSTANCES:
            del self._instances[next(iter(self._instances))]

    def forget(self, instance: str) -> None:
        self._instances.pop(instance, None)

    def allows(self, instance: str, now: float, server: int | None = None) -> bool:
        """`server` is the bot's server whose channel the id names, if it does."""
        if own := self._instances.get(instance):
            return take_from(now, own, self._known)
        if server is not None:
            servers_own = self._servers.setdefault(server, Bucket(limits.SIGN_INS_FIRST_OF_A_SERVER, now))
            if take_from(now, servers_own, self._first):
                return True
        return take_from(now, self._unknown)


def take_from(now: float, *buckets: Bucket) -> bool:
    """A refusal costs nothing, so the way is free again within seconds of a flood's end."""
    if not all(bucket.has_one(now) for bucket in buckets):
        return False
    for bucket in buckets:
        bucket.take()
    return True
