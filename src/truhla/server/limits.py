"""The guards' limits, each well above what a class of forty behind one address needs."""

from collections import Counter
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from time import monotonic
from typing import Any, NamedTuple

import orjson

from truhla.server.config import Config
from truhla.server.errors import Refusal, bad_request

BODY_BYTES = 64 * 1024
RECORD_BYTES = 4 * 1024 * 1024
MESSAGE_BYTES = 8 * 1024
NESTING = 16
KEY_LENGTH = 128
SOCKETS = 400


class Rate(NamedTuple):
    what: str
    burst: float
    per_second: float


REQUESTS = Rate("requests", 2000, 400)
MESSAGES = Rate("messages", 200, 50)
TABLES = Rate("new tables", 120, 0.2)
CLAIMS = Rate("claims to seats", 120, 0.2)
CLUBS = Rate("new clubs", 60, 0.05)
CLUB_CHANGES = Rate("changes to clubs", 1000, 10)
GUESSES = Rate("wrong codes", 60, 0.1)
BOARDS = Rate("moves away from a table", 1000, 100)
ANALYSES = Rate("analyses", 400, 20)
WORK = Rate("hints, reviews, files and QR codes", 200, 5)


class Bucket:
    """Allows a burst, and then a steady rate."""

    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self.left = rate.burst
        self.filled_at = monotonic()

    def refill(self) -> float:
        now = monotonic()
        self.left = min(self.rate.burst, self.left + (now - self.filled_at) * self.rate.per_second)
        self.filled_at = now
        return self.left

    def spend(self) -> None:
        if self.refill() < 1:
            wait = round((1 - self.left) / self.rate.per_second, 2)
            raise Refusal(429, "too_fast", f"Too many {self.rate.what}: wait a moment", wait=wait)
        self.left -= 1


class Limits:
    """What each client has used."""

    def __init__(self, config: Config) -> None:
        self.enforced = config.limits
        self._trusted = config.trusted
        self._buckets: dict[tuple[Rate, str], Bucket] = {}
        self._sockets: Counter[str] = Counter()

    def client(self, peer: str, forwarded_for: str) -> str:
        """Who is asking: the nearest address that is no proxy of ours. An IPv6 /64 is one client."""
        address = _address(peer)
        for hop in reversed(forwarded_for.split(",")):
            if address is None or not any(address in network for network in self._trusted):
                break
            address = _address(hop.strip()) or address
        if isinstance(address, IPv6Address):
            return str(ip_network((int(address) >> 64 << 64, 64)))
        return str(address or peer)

    def spend(self, rate: Rate, client: str) -> None:
        if self.enforced:
            if (rate, client) not in self._buckets:
                self._buckets[rate, client] = Bucket(rate)
            self._buckets[rate, client].spend()

    def refund(self, rate: Rate, client: str) -> None:
        if bucket := self._buckets.get((rate, client)):
            bucket.left += 1

    def open_socket(self, client: str) -> None:
        self.spend(REQUESTS, client)
        if self.enforced and self._sockets[client] >= SOCKETS:
            raise Refusal(429, "too_many_sockets", f"One address may hold {SOCKETS} connections")
        self._sockets[client] += 1

    def close_socket(self, client: str) -> None:
        self._sockets[client] -= 1

    def forget_idle(self) -> None:
        self._buckets = {key: each for key, each in self._buckets.items() if each.refill() < each.rate.burst}
        self._sockets = +self._sockets


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def parse_json(data: bytes) -> Any:
    try:
        parsed = orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise bad_request(f"This is not JSON: {error}") from None
    if data.count(b"[") + data.count(b"{") > NESTING:
        level = [parsed]
        for _ in range(NESTING):
            inside = (each.values() if isinstance(each, dict) else each for each in level if _nests(each))
            level = [item for items in inside for item in items if _nests(item)]
        if level:
            raise bad_request(f"JSON may be nested {NESTING} deep")
    return parsed


def _nests(value: object) -> bool:
    return isinstance(value, dict | list)
