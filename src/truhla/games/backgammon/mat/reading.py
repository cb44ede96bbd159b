"""From a match file to records: one for a match, and one a game for money play."""

from collections.abc import Iterator

from truhla.core.errors import OptionError, RecordError, quoted
from truhla.formats.limits import require_within
from truhla.games.backgammon.mat import sgf, syntax
from truhla.games.backgammon.mat.following import Following
from truhla.games.backgammon.mat.sheets import Session, fault
from truhla.games.backgammon.rules import Backgammon
from truhla.records import Record

MOST_GAMES = 20_000

#: The tags in which programs name the game, in lower case.
_VARIANT_TAGS = ("variation", "variant", "game type", "gametype")
_OUR_GAME = ("backgammon", "standard", "standard backgammon", "normal", "classic")


def recognises(text: str) -> bool:
    return sgf.recognises(text) or syntax.recognises(text)


def read(text: str, rules: str | None = None) -> Iterator[Record | RecordError]:
    found = [each for each in (sgf if sgf.recognises(text) else syntax).sessions(text) if each.sheets]
    if not found:
        raise fault(
            "the match file has no game in it: each begins with a line such as 'Game 1'", code="mat_no_game"
        )
    require_within(sum(len(each.sheets) for each in found), MOST_GAMES, "games")
    for session in found:
        yield from _read_session(session, _game(session, rules))


def _read_session(session: Session, game: Backgammon) -> Iterator[Record | RecordError]:
    """After a game that is spoilt or missing, a match goes on in a new record, from the score by then."""
    match = None
    names: list[str] = []
    for sheet in session.sheets:
        try:
            names, score = sheet.heading(names)
            if match and not match.leads_to(sheet, score):
                yield match.record()
                match = None
                if game.match:
                    yield fault(
                        f"game {sheet.number}: the games before it do not end at {score[0]}-{score[1]}",
                        code="mat_gap",
                        number=sheet.number,
                    )
            match = match or Following(game, session, names)
            match.add(sheet, score)
        except RecordError as error:
            if match and match.games:
                yield match.record()
            match = None
            yield error
    if match:
        yield match.record()


def _game(session: Session, rules: str | None) -> Backgammon:
    tags = session.tags
    for name, value in tags.items():
        if name.lower() in _VARIANT_TAGS and value.strip().lower() not in _OUR_GAME:
            raise fault(
                f"the file holds {quoted(value)}, and only backgammon can be read",
                code="mat_variant",
                name=quoted(value),
            )
    try:
        pairs = (word.partition("=") for word in tags.get("Truhla Options", "").split())
        options = {name: Backgammon.option(name).parse(value) for name, _, value in pairs}
        options["match"] = session.length
        return Backgammon(2, tags.get("Truhla Rules", rules or "standard"), options)
    except OptionError as error:
        raise fault(f"the file's header: {error}", code="mat_header", cause=error) from error
