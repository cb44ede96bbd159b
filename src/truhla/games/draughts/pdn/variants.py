"""Which rules a game of a file was played by, and the tags that say so."""

import re
from functools import cache

from truhla.core.errors import OptionError, quoted
from truhla.games.draughts import fen
from truhla.games.draughts.pdn.syntax import Draft
from truhla.games.draughts.rules import Draughts

#: Our own tag, for rules that PDN has no number for: a preset, and then options.
OWN_TAG = "TruhlaRules"
OURS = {"20": "international", "29": "czech"}
#: lidraughts' number for international rules from a position.
FROM_POSITION = "99"
#: What sites write in a `Variant` tag for games that look like ours and are not.
FOREIGN = re.compile(
    r"fris|frysk|anti|breakthrough|russian|brazil|english|american|italian|pool|killer", re.I
)
OTHERS = {
    "0": "chess",
    "1": "Chinese chess",
    "21": "English draughts",
    "22": "Italian draughts",
    "23": "pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts",
    "28": "Portuguese draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts",
    "41": "Spantsiretti draughts",
    "50": "Othello",
}


@cache
def preset(rules: str) -> Draughts:
    return Draughts(rules=rules)


def candidates(draft: Draft, asked: Draughts | None) -> list[Draughts]:
    """The rules to try, likeliest first. Those asked for outrank a GameType of the same board."""
    if own := draft.tag(OWN_TAG):
        rules, *settings = own.split()
        options = (setting.partition("=") for setting in settings)
        return [Draughts(2, rules, {name: Draughts.option(name).parse(value) for name, _, value in options})]
    tagged = _tagged(stated) if (stated := draft.tag("GameType")) else None
    if FOREIGN.search(variant := draft.tag("Variant")):
        message = f"this is the variant {quoted(variant)}, which Truhla does not play"
        raise OptionError(message, code="other_variant", name=quoted(variant))
    if tagged:
        return [asked if asked and asked.size == tagged.size else tagged]
    if asked:
        return [asked]
    if (draft.moves and draft.moves[0].squares[0][0].isalpha()) or fen.is_algebraic(draft.tag("FEN")):
        return [preset("czech")]
    return [preset(rules) for rules in ("international", "leaflet", "czech")]


def tags_for(game: Draughts) -> dict[str, str]:
    for number, rules in OURS.items():
        if game == preset(rules):
            return {"GameType": number}
    return {
        OWN_TAG: " ".join([game.rules, *(f"{name}={value}".lower() for name, value in game.options.items())])
    }


def _tagged(stated: str) -> Draughts:
    number, *details = (part.strip() for part in stated.split(","))
    number = "20" if number == FROM_POSITION else number
    if number not in OURS:
        name = OTHERS.get(number, "a game")
        raise OptionError(
            f"this is {name} (GameType {quoted(number)}), which Truhla does not play",
            code="other_variant",
            name=f"GameType {quoted(number)}",
        )
    game = preset(OURS[number])
    if any(side != str(game.size) for side in details[1:3]):
        raise OptionError(
            f"GameType {quoted(stated)} names a board that Truhla does not play on",
            code="other_variant",
            name=f"GameType {quoted(stated)}",
        )
    return game
