"""A club's tournaments: setting one up, who is in it, and its pairings' results."""

from collections.abc import Iterator, Sequence

from truhla.clubs import scoring
from truhla.clubs.club import Club
from truhla.clubs.shapes import TournamentId, TournamentListed
from truhla.clubs.stored import Entrant, Pairing, Result, Round, System, Tournament
from truhla.core.game import Game
from truhla.core.state import Json
from truhla.registry import game_class
from truhla.tables.errors import Refusal
from truhla.tables.players import tidy_name
from truhla.tables.settings import DEFAULTS, changed

MOST_TOURNAMENTS = 200
MOST_ENTRANTS: dict[System, int] = {"swiss": 256, "round_robin": 64}
MOST_ROUNDS = 64
LARGEST_TABLE = 4


def create(
    club: Club,
    game: str,
    system: System,
    members: Sequence[str],
    players: int | None = None,
    rules: str | None = None,
    options: Json | None = None,
    settings: Json | None = None,
    rounds: int | None = None,
    name: str | None = None,
    wooden: bool = False,
    key: str | None = None,
) -> TournamentId:
    club.require_organiser()
    if number := club.recall("tournament", key):
        return {"id": number}
    chosen = game_class(game)(players, rules, options)
    if not 2 <= chosen.players <= LARGEST_TABLE:
        message = f"A tournament is played at tables of 2 to {LARGEST_TABLE}"
        raise Refusal(422, "no_tournament_game", message)
    if len(listed(club)) >= MOST_TOURNAMENTS:
        message = f"A club keeps up to {MOST_TOURNAMENTS} tournaments: delete an old one"
        raise Refusal(409, "too_many_tournaments", message, most=MOST_TOURNAMENTS)
    tournament = Tournament(
        id=club.next_number("tournament"),
        name=tidy_name(name) if name else None,
        game=chosen.id,
        players=chosen.players,
        rules=chosen.rules,
        options=dict(chosen.options),
        settings=changed(DEFAULTS, {"hints": False, "takebacks": False, **(settings or {})}, chosen),
        system=system,
        wooden=wooden,
        length=rounds,
        ended=False,
        entrants=[],
        starters=0,
        rounds=[],
    )
    _enter(club, tournament, members, chosen)
    require_enough(tournament, len(tournament["entrants"]))
    save(club, tournament)
    club.remember("tournament", key, tournament["id"])
    return {"id": tournament["id"]}


def enter(club: Club, number: int, members: Sequence[str]) -> None:
    """A late arrival starts from no points. One who comes back has those that they left with."""
    club.require_organiser()
    tournament = find(club, number)
    require_running(club, number)
    _enter(club, tournament, members, game_of(tournament))
    save(club, tournament)


def withdraw(club: Club, number: int, member_id: str) -> None:
    """From the next round on. A partner leaves too."""
    club.require_organiser(or_member=member_id)
    tournament = find(club, number)
    if not (entrant := _entrant_of(tournament, member_id)):
        raise Refusal(404, "no_member", "The tournament has no such member")
    entrant["active"] = False
    if not tournament["rounds"]:
        tournament["entrants"].remove(entrant)
    save(club, tournament)


def end(club: Club, number: int) -> None:
    """No more rounds. The games in play still count."""
    club.require_organiser()
    save(club, find(club, number) | {"ended": True})


def delete(club: Club, number: int) -> list[str]:
    """Its results stay in the chronicle. Returns the tables that it was waiting for."""
    club.require_organiser()
    pairings = [pairing for each in find(club, number)["rounds"] for pairing in each["pairings"]]
    club.put("tournament", None, number)
    del club.edit("tournaments")[str(number)]
    return [pairing["table"] for pairing in pairings if pairing["table"] and pairing["winners"] is None]


def withdraw_everywhere(club: Club, member_id: str) -> None:
    for tournament in _all(club):
        if _entrant_of(tournament, member_id) and summary(club, tournament["id"])["status"] != "over":
            withdraw(club, tournament["id"], member_id)


def reassign(club: Club, member_id: str, into: str) -> None:
    for tournament in _all(club):
        if entrant := _entrant_of(tournament, member_id):
            if _entrant_of(tournament, into):
                raise Refusal(409, "both_entered", "Both play in one tournament, so they cannot be merged")
            entrant["members"] = [into if each == member_id else each for each in entrant["members"]]
            club.put("tournament", tournament, tournament["id"])


def follow(club: Club, result: Result) -> None:
    """Bring a result's pairing into line with it. One that is struck out gives nobody a point."""
    if result["pairing"] and (tournament := club.get("tournament", result["pairing"][0])):
        pairing = pairing_at(club, *result["pairing"])
        pairing["winners"] = [] if result["struck"] else result["winners"]
        pairing["forfeit"] = result["struck"] or "forfeit" in result["unrated"]
        pairing["result"] = result["id"]
        save(club, tournament)


def save(club: Club, tournament: Tournament) -> None:
    """The club's page lists its tournaments from one row."""
    rounds = scoring.planned(tournament, table_sizes(tournament)[0])
    club.put("tournament", tournament, tournament["id"])
    club.edit("tournaments")[str(tournament["id"])] = TournamentListed(
        id=tournament["id"],
        name=tournament["name"],
        game=tournament["game"],
        system=tournament["system"],
        status=scoring.status(tournament, rounds),
        round=len(tournament["rounds"]),
        planned=rounds,
    )


def listed(club: Club) -> list[TournamentListed]:
    return list(reversed((club.get("tournaments") or {}).values()))


def summary(club: Club, number: int) -> TournamentListed:
    found: TournamentListed | None = (club.get("tournaments") or {}).get(str(number))
    if found is None:
        raise Refusal(404, "no_tournament", "The club has no such tournament")
    return found


def find(club: Club, number: int) -> Tournament:
    tournament: Tournament = club.get("tournament", summary(club, number)["id"])
    return tournament


def round_at(club: Club, number: int, round_index: int) -> Round:
    rounds = find(club, number)["rounds"]
    if not 0 <= round_index < len(rounds):
        raise Refusal(404, "no_round", "The tournament has no such round")
    return rounds[round_index]


def pairing_at(club: Club, number: int, round_index: int, index: int) -> Pairing:
    pairings = round_at(club, number, round_index)["pairings"]
    if not 0 <= index < len(pairings):
        raise Refusal(404, "no_pairing", "The round has no such pairing")
    return pairings[index]


def place_of(club: Club, number: int | None, table_id: str) -> list[int] | None:
    """The pairing that a table was opened for, unless its tournament has been deleted."""
    tournament: Tournament | None = club.get("tournament", number) if number else None
    for round_index, each in enumerate(tournament["rounds"] if tournament else ()):
        for index, pairing in enumerate(each["pairings"]):
            if number and pairing["table"] == table_id:
                return [number, round_index, index]
    return None


def seated(tournament: Tournament, pairing: Pairing) -> list[str]:
    """The members, by seat."""
    sides = [tournament["entrants"][side]["members"] for side in pairing["sides"]]
    return [member for row in zip(*sides, strict=True) for member in row]


def game_of(tournament: Tournament, players: int | None = None) -> Game:
    kind = game_class(tournament["game"])
    return kind(players or tournament["players"], tournament["rules"], tournament["options"])


def table_sizes(tournament: Tournament) -> tuple[int, ...]:
    """How many sides a table may have. Tables of three and of four fill in for each other."""
    game = game_of(tournament)
    if (wanted := len(game.teams)) == 2:
        return (2,)
    return wanted, *(size for size in (3, 4) if size != wanted and game.seats.low <= size <= game.seats.high)


def require_members(club: Club, members: Sequence[str]) -> None:
    for member in members:
        club.member(member)
    if len(set(members)) < len(members):
        raise Refusal(422, "member_twice", "The same member is named twice")


def require_running(club: Club, number: int) -> None:
    if summary(club, number)["status"] == "over":
        raise Refusal(409, "tournament_over", "The tournament is over")


def require_enough(tournament: Tournament, entrants: int) -> None:
    if entrants < (sides := min(table_sizes(tournament))):
        least = sides * len(game_of(tournament).teams[0])
        raise Refusal(409, "too_few_entrants", f"A round needs at least {least} players", least=least)


def _enter(club: Club, tournament: Tournament, members: Sequence[str], game: Game) -> None:
    require_members(club, members)
    size, most = len(game.teams[0]), MOST_ENTRANTS[tournament["system"]]
    if len(members) % size:
        raise Refusal(422, "need_pairs", "This game is played in pairs: name the members two by two")
    for side in (members[first : first + size] for first in range(0, len(members), size)):
        earlier = next(filter(None, (_entrant_of(tournament, member) for member in side)), None)
        if earlier is None:
            tournament["entrants"].append(Entrant(members=list(side), active=True))
        elif set(earlier["members"]) == set(side):
            earlier["active"] = True
        else:
            raise Refusal(409, "already_entered", "One of them is in the tournament with another partner")
    if len(tournament["entrants"]) > most:
        message = f"Such a tournament takes up to {most} players or pairs"
        raise Refusal(409, "too_many_entrants", message, most=most)


def _entrant_of(tournament: Tournament, member_id: str) -> Entrant | None:
    return next((entrant for entrant in tournament["entrants"] if member_id in entrant["members"]), None)


def _all(club: Club) -> Iterator[Tournament]:
    return (find(club, each["id"]) for each in listed(club))
