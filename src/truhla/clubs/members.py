"""Founding a club, and the commands about who belongs to it."""

from collections.abc import Sequence

from truhla.clubs import chronicle, tournaments
from truhla.clubs.club import Club
from truhla.clubs.shapes import Admission, ClubAccess, ClubLink, MemberClaim
from truhla.clubs.stored import Member, Roster
from truhla.tables import tokens
from truhla.tables.errors import Refusal
from truhla.tables.players import tidy_name
from truhla.tables.table import Table

MOST_MEMBERS = 500
#: Past these, the oldest gives way.
MOST_DEVICES, MOST_CLAIMS = 20, 100


def found(club: Club, name: str, token: str, evening: Sequence[Table] = ()) -> ClubAccess:
    """The people of an evening's tables become members, with the ids and tokens that they have there."""
    if not club.version:
        players = (seat.player for table in evening for seat in table.seats)
        people = {player.id: player for player in players if player and player.token}
        members = {
            player.id: Member(
                name=player.name or "", program=player.program, tokens=[player.token or ""], aliases=[]
            )
            for player in people.values()
        }
        roster = Roster(
            name=tidy_name(name),
            link=tokens.new_id(club.random),
            secret=tokens.new_id(club.random),
            locked=False,
            organisers=[tokens.digest(token), *(table.opening["host"] for table in evening[:1])],
            members=members,
            claims={},
            former=[],
            inherited=[member["tokens"][0] for member in members.values()],
        )
        club.put("roster", roster)
    elif tokens.digest(token) not in club.roster["organisers"]:
        raise Refusal(409, "has_club", "This table belongs to a club already")
    return {"id": club.roster["link"], "key": club.key, "token": token}


def arrange(club: Club, name: str | None = None, locked: bool | None = None) -> None:
    club.require_organiser()
    if name is not None:
        club.edit_roster()["name"] = tidy_name(name)
    if locked is not None:
        club.edit_roster()["locked"] = locked


def change_link(club: Club) -> ClubLink:
    club.require_organiser()
    club.edit_roster()["link"] = link = tokens.new_id(club.random)
    return {"id": link}


def add_organiser(club: Club, keep: bool = True) -> ClubAccess:
    club.require_organiser()
    roster, token = club.edit_roster(), tokens.new_id(club.random)
    roster["organisers"] = _with(roster["organisers"] if keep else [], tokens.digest(token))
    return {"id": roster["link"], "key": club.key, "token": token}


def join(club: Club, name: str, key: str | None = None, program: bool = False) -> Admission:
    club.require_link()
    name, earlier = tidy_name(name), club.recall("member", key)
    if earlier and (holder := club.holders.get(tokens.digest(token := club.secret("member", earlier, key)))):
        return {"id": holder, "token": token}
    if club.roster["locked"] and not club.rights.organiser:
        raise Refusal(403, "club_locked", "The organiser has locked the club")
    if len(club.roster["members"]) >= MOST_MEMBERS:
        raise Refusal(409, "too_many_members", f"A club has up to {MOST_MEMBERS} members", most=MOST_MEMBERS)
    member_id = tokens.new_id(club.random)[:12]
    token = tokens.new_id(club.random) if key is None else club.secret("member", member_id, key)
    member = Member(name=name, program=program, tokens=[tokens.digest(token)], aliases=[])
    club.edit_roster()["members"][member_id] = member
    club.remember("member", key, member_id)
    return {"id": member_id, "token": token}


def rename(club: Club, member_id: str, name: str) -> None:
    club.require_organiser(or_member=member_id)
    club.member(member_id)["name"] = tidy_name(name)
    club.edit_roster()


def remove(club: Club, member_id: str) -> None:
    """The name goes, and the tokens end. The results stay, since they are the opponents' too."""
    club.require_organiser(or_member=member_id)
    club.edit_roster()["former"] += [member_id, *_take_out(club, member_id)["aliases"]]
    tournaments.withdraw_everywhere(club, member_id)


def merge(club: Club, member_id: str, into: str) -> None:
    """The games, places in tournaments and devices of one member become another's."""
    club.require_organiser()
    kept = club.member(into)
    if member_id == into:
        raise Refusal(422, "member_twice", "The same member is named twice")
    if member_id not in kept["aliases"]:
        gone = _take_out(club, member_id)
        kept["tokens"] = _with(gone["tokens"], *kept["tokens"])
        kept["aliases"] += [member_id, *gone["aliases"]]
        tournaments.reassign(club, member_id, into)
        chronicle.reassign(club, member_id, into)


def claim(club: Club, member_id: str, key: str | None = None) -> MemberClaim:
    """ "I am Eva." The token does nothing until the organiser, who sees the same digits, agrees."""
    club.require_link()
    member, claims = club.member(member_id), club.claims
    token = tokens.new_id(club.random) if key is None else club.secret("claim", member_id, key)
    claim_id, digest = tokens.derived(token, "claim")[:12], tokens.digest(token)
    if digest in member["tokens"]:
        return {"id": claim_id, "token": token, "digits": ""}
    if claim_id not in claims:
        taken = {each["digits"] for each in claims.values()}
        digits = club.random.choice([text for text in map(str, range(1000, 10_000)) if text not in taken])
        claims[claim_id] = {"member": member_id, "token": digest, "digits": digits, "time": club.now}
        club.edit_roster()["claims"] = dict(list(claims.items())[-MOST_CLAIMS:])
    return {"id": claim_id, "token": token, "digits": claims[claim_id]["digits"]}


def answer_claim(club: Club, claim_id: str, approve: bool, keep: bool = False) -> None:
    club.require_organiser()
    if claim_id not in club.claims:
        raise Refusal(404, "no_claim", "There is no such claim")
    asked = club.edit_roster()["claims"].pop(claim_id)
    if approve:
        member = club.member(asked["member"])
        member["tokens"] = _with(member["tokens"] if keep else [], asked["token"])


def _take_out(club: Club, member_id: str) -> Member:
    club.member(member_id)
    roster = club.edit_roster()
    roster["claims"] = {name: each for name, each in club.claims.items() if each["member"] != member_id}
    return roster["members"].pop(member_id)


def _with(digests: list[str], *newer: str) -> list[str]:
    return [*digests, *newer][-MOST_DEVICES:]
