"""A club as one request finds it, and who is asking."""

from datetime import datetime, timedelta
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from truhla.clubs.draft import Draft, Shelf
from truhla.clubs.shapes import Held
from truhla.clubs.stored import Claim, Member, Roster
from truhla.tables import tokens
from truhla.tables.errors import Refusal

#: Begins a club's key, which is no secret and never changes.
KEY = "club-"
#: An unanswered "I am Eva" lapses after so many seconds.
CLAIM_SECONDS = 24 * 3600
#: An evening lasts until this hour of the next morning.
DAWN = timedelta(hours=5)


class Asker(NamedTuple):
    #: The club's link, watch id or key.
    address: str
    #: Digests.
    tokens: tuple[str, ...] = ()
    owner: bool = False


class Rights(NamedTuple):
    held: list[Held]
    #: The digests of its tokens that count.
    tokens: tuple[str, ...] = ()
    organiser: bool = False
    watching: bool = False

    @property
    def members(self) -> list[str]:
        return [each["member"] for each in self.held if each["role"] == "member" and each["member"]]

    @property
    def inside(self) -> bool:
        return self.organiser or bool(self.members)

    def table_id(self, real: str) -> str:
        """Only the club's own people learn a table's real id."""
        return real if self.inside else tokens.watch_id(real)


def no_club() -> Refusal:
    return Refusal(404, "no_club", "There is no such club, or its link has been changed")


def evening_of(time: float) -> str:
    return (datetime.fromtimestamp(time) - DAWN).date().isoformat()


class Club(Draft):
    def __init__(self, shelf: Shelf, now: float, random: Random) -> None:
        super().__init__(shelf)
        self.key = shelf.key
        self.version = shelf.version
        self.now = now
        self.random = random
        #: Those of whoever is asking.
        self.rights = Rights([])

    @property
    def roster(self) -> Roster:
        roster: Roster | None = self.get("roster")
        if roster is None:
            raise no_club()
        return roster

    def edit_roster(self) -> Roster:
        self.put("roster", self.roster)
        return self.roster

    @property
    def roster_changed(self) -> bool:
        return ("roster", 0) in self._changed

    @property
    def claims(self) -> dict[str, Claim]:
        claims = self.roster["claims"].items()
        return {name: claim for name, claim in claims if self.now - claim["time"] < CLAIM_SECONDS}

    @cached_property
    def holders(self) -> dict[str, str]:
        """Whose each token was when the request began."""
        return {token: name for name, member in self.roster["members"].items() for token in member["tokens"]}

    @cached_property
    def known_as(self) -> dict[str, str]:
        """The member, present or former, behind each id that a table may know."""
        members = self.roster["members"].items()
        present = {alias: name for name, member in members for alias in (name, *member["aliases"])}
        return {name: name for name in self.roster["former"]} | present

    def member(self, member_id: str) -> Member:
        if member_id not in self.roster["members"]:
            raise Refusal(404, "no_member", "The club has no such member")
        return self.roster["members"][member_id]

    def name_of(self, member_id: str | None) -> str | None:
        member = self.roster["members"].get(member_id or "")
        return member["name"] if member else None

    def rights_of(self, asker: Asker) -> Rights:
        """The link lets anybody in. The key does so only with a token, and the watch id with none."""
        link = self.roster["link"]
        if asker.address == tokens.watch_id(link):
            return Rights([Held(role=None, member=None)] * len(asker.tokens), watching=True)
        held = [self._held(token) for token in asker.tokens]
        organiser = asker.owner or any(each["role"] == "organiser" for each in held)
        rights = Rights(held, asker.tokens, organiser)
        if asker.address != link and not (asker.address == self.key and rights.inside):
            raise no_club()
        return rights

    def require_link(self) -> None:
        if self.rights.watching:
            raise Refusal(403, "watching", "This link only watches")

    def require_member(self) -> None:
        self.require_link()
        if not self.rights.inside:
            raise Refusal(self._status, "not_member", "Only a member of the club can do this")

    def require_organiser(self, or_member: str | None = None) -> None:
        self.require_link()
        if not (self.rights.organiser or or_member in self.rights.members):
            raise Refusal(self._status, "not_organiser", "Only the club's organiser can do this")

    def next_number(self, kind: str) -> int:
        numbers = self.edit("numbers")
        numbers[kind] = number = int(numbers.get(kind, 0)) + 1
        return number

    def recall(self, purpose: object, key: str | None) -> Any:
        """What was remembered of an earlier request with this key."""
        return None if key is None else self.get(f"key {self.secret(purpose, key, 'row')}")

    def remember(self, purpose: object, key: str | None, value: object) -> None:
        if key is not None:
            self.put(f"key {self.secret(purpose, key, 'row')}", value)

    def secret(self, *purpose: object) -> str:
        return tokens.derived(self.roster["secret"], *purpose)

    @property
    def _status(self) -> int:
        return 403 if self.rights.tokens else 401

    def _held(self, token: str) -> Held:
        if token in self.roster["organisers"]:
            return {"role": "organiser", "member": None}
        if token in self.holders:
            return {"role": "member", "member": self.holders[token]}
        wanted = next((claim["member"] for claim in self.claims.values() if claim["token"] == token), None)
        return {"role": "waiting" if wanted else None, "member": wanted}
