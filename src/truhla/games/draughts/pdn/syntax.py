"""From the text of a PDN file to its games as they are written, before any rule is applied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from truhla.core.errors import RecordError, quoted
from truhla.core.state import Json

DEEPEST = 100
MOST_TOKENS = 50_000
#: In characters. A pattern that may have to go back needs memory for each that it has passed.
LONGEST_GAME, LONGEST_TAG = 1_000_000, 10_000

SQUARE = r"(?:[a-j](?:10|\d)|\d\d?)"
_DASH = "-‐‑–—−"
MOVE = rf"(?:{SQUARE}(?:\s{{0,9}}[{_DASH}x×:]\s{{0,9}}{SQUARE}){{1,30}}|(?:[a-h][1-8]){{2}})(?![\w/])"
#: With escapes, or else with backslashes that were not meant as any.
_VALUE = rf'(?:\\.|[^\\\n]){{0,{LONGEST_TAG}}}? | [^"\n]{{0,{LONGEST_TAG}}}'
_TOKEN = re.compile(
    rf"""(?=\S) (?:
      (?P<tag> \[ \s*+ (?P<name>\w++) (?: \s*+ ["“”„] (?P<value> {_VALUE} ) ["“”] [ \t]*+
                                        | [ \t]++ (?P<bare> [^]["“”„\n]{{0,{LONGEST_TAG}}}+ ) ) \] )
    | (?P<comment> \{{ (?: [^}}\n]++ | \n(?!\n\[) )*+ \}}? )   # if left open, it ends with its game
    | (?P<remark> , | ; (?= [ \t]*+ (?: \d{{1,4}} [ ]? [.…] | {MOVE} | \* ) ) | [%;] .* )
    | (?P<setup> /FEN \s* "(?P<fen>[^"\n]*)" / )
    | (?P<glyph> \$\d{{1,3}} | [!?]++ | \([!?]++\) | (?<=\d)\*(?=\s*\d) )
    | (?P<open> \( ) | (?P<close> \) )
    | (?P<number> \d{{1,4}} [ ]? [.…]++ | [.…]++ )
    | (?P<result> \* | (?:1/2|½|0[.,]5) \s?[{_DASH}:]\s? (?:1/2|½|0[.,]5) )
    | (?P<move> {MOVE} )
    | (?P<verdict> (?:[+=\#±∓∞~]|-\+)[-+=/]* )
    | (?P<word> \[.* | \S[^\s(){{]* )
    )""",
    re.VERBOSE | re.IGNORECASE,
)


class Written(NamedTuple):
    """A move as the file has it."""

    text: str
    squares: tuple[str, ...]
    #: The move number before it, if the file has numbers.
    number: int | None
    line: int


@dataclass
class Aside:
    """A variation."""

    line: int
    #: How many moves of the line that it leaves were written before it.
    step: int
    words: list[str] = field(default_factory=list)
    moves: list[Written] = field(default_factory=list)
    notes: list[Json] = field(default_factory=list)
    asides: list["Aside"] = field(default_factory=list)


@dataclass
class Draft:
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    #: The tags' names as they were first written, by their lower case.
    spellings: dict[str, str] = field(default_factory=dict)
    moves: list[Written] = field(default_factory=list)
    #: Each has `step`, the number of moves before it, and a `comment`, a `glyph` or a `variation`.
    notes: list[Json] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)
    result: str | None = None
    #: The first thing that is not PDN: its line, and what is wrong.
    fault: tuple[int, RecordError] | None = None

    @property
    def begun(self) -> bool:
        return bool(self.tags or self.moves or self.fault)

    def tag(self, name: str) -> str:
        """A tag's value, whatever the case of its name. Empty if it is missing or unknown."""
        value = self.tags.get(self.spellings.get(name.lower(), name), "")
        return "" if value == "?" else value

    def set_tag(self, name: str, value: str) -> None:
        self.tags[name] = value
        self.spellings.setdefault(name.lower(), name)


def drafts(text: str) -> Iterator[Draft]:
    """A game ends at its result, or where the next one's tags begin."""
    game = _Reader(1, 0)
    line, counted, skip_to = 1, 0, 0
    for token in _TOKEN.finditer(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if game.is_ended_by(token) and token.start() >= skip_to:
            yield game.finished()
            game = _Reader(line, token.start())
        game.count(token, line)
        if token.start() < skip_to:
            continue
        if token.lastgroup == "word" and not token[0].startswith("[") and not game.is_open:
            skip_to = text.find("\n", token.start()) % (len(text) + 1)  # a title between games
        else:
            game.take(token, line)
    if game.draft.begun:
        yield game.finished()


def comment(text: str) -> str:
    """Text as a PDN comment, which nothing in it can close."""
    return "{" + " ".join(text.replace("{", "(").replace("}", ")").split()) + "}"


def variation(text: str) -> str:
    """Text as a PDN variation. What is not one becomes a comment."""
    aside = aside_of(text)
    return f"({' '.join(aside.words)})" if aside else comment(text)


def aside_of(text: str) -> Aside | None:
    try:
        game, *others = drafts(f"1-2 ({text})")
    except RecordError:
        return None
    if others or game.fault or game.moves[1:] or [*map(list, game.notes)] != [["step", "variation"]]:
        return None
    return game.asides[0]


class _Reader:
    """Gathers the tokens of one game."""

    def __init__(self, line: int, start: int) -> None:
        self.draft = Draft(line)
        self.start = start
        self.number: int | None = None
        self.tokens = 0
        #: Those that are open.
        self.variations: list[Aside] = []

    @property
    def innermost(self) -> Draft | Aside:
        return self.variations[-1] if self.variations else self.draft

    @property
    def is_open(self) -> bool:
        return (self.draft.begun or self.number is not None) and self.draft.result is None

    def is_ended_by(self, token: re.Match[str]) -> bool:
        draft = self.draft
        if token.lastgroup == "tag":
            in_moves = draft.moves or draft.result or self.variations
            return draft.begun and bool(in_moves or token["name"] in draft.tags)
        return draft.result is not None and (token.lastgroup in ("number", "setup") or _is_move(token))

    def count(self, token: re.Match[str], line: int) -> None:
        self.tokens += 1
        if self.tokens > MOST_TOKENS:
            raise RecordError(
                f"line {line}: a game is over the limit of {MOST_TOKENS:,} moves and signs",
                code="pdn_too_long",
                game="draughts",
                line=line,
            )
        if token.end() - self.start > LONGEST_GAME:
            raise RecordError(
                f"line {line}: a game is over the limit of {LONGEST_GAME:,} characters",
                code="pdn_too_long",
                game="draughts",
                line=line,
            )

    def take(self, token: re.Match[str], line: int) -> None:
        kind, text, draft = token.lastgroup, token[0], self.draft
        if kind == "comment" and not text.endswith("}"):
            self.fail(line, "a comment is opened with { and never closed", code="pdn_open_comment")
        elif kind == "open":
            self.variations.append(Aside(line, len(self.innermost.moves)))
            if len(self.variations) > DEEPEST:
                raise RecordError(
                    f"line {line}: variations are nested deeper than the limit of {DEEPEST}",
                    code="pdn_too_deep",
                    game="draughts",
                    line=line,
                )
        elif kind == "close":
            self.close_variation(line)
        elif self.variations:
            self.take_aside(token, line)
        elif kind == "tag":
            draft.line = draft.line if draft.tags else line
            draft.set_tag(token["name"], _unescaped(token["value"] or token["bare"] or "").strip())
        elif kind == "setup" and not draft.moves:
            draft.set_tag("FEN", token["fen"])
        elif kind == "number":
            self.number = int(digits) if (digits := text.rstrip(" .…")) else self.number
        elif _is_move(token) or kind in ("glyph", "comment", "verdict"):
            self.write_down(token, line)
        elif kind in ("move", "result"):
            draft.result = draft.result or (_standard(token) if draft.begun else None)
        elif kind == "setup":
            self.fail(
                line,
                "a new position in the middle of a game cannot be kept in a record",
                code="pdn_new_position",
            )
        elif kind == "word" and text.startswith("[") and len(text) > LONGEST_TAG:
            self.fail(line, f"a tag is over the limit of {LONGEST_TAG:,} characters", code="pdn_long_tag")
        elif kind == "word":
            meant = "a tag" if text.startswith("[") else "a move"
            self.fail(line, f"{quoted(text)} is not {meant}", code="pdn_stray", text=quoted(text))

    def take_aside(self, token: re.Match[str], line: int) -> None:
        kind, words, word = token.lastgroup, self.variations[-1].words, _standard(token)
        if kind == "result" or (kind == "move" and not _is_move(token)):
            word = comment(word)  # another program would take it for the end of the game
        if word:
            words.append(words.pop() + word if words and word.startswith(("!", "?")) else word)
        if word and kind != "number":
            self.write_down(token, line)

    def write_down(self, token: re.Match[str], line: int) -> None:
        kind, text = token.lastgroup, token[0]
        if _is_move(token):
            self.innermost.moves.append(Written("".join(text.split()), _squares(text), self.number, line))
        elif kind == "glyph":
            self.note(glyph=_standard(token))
        else:
            self.note(comment=" ".join((text[1:-1] if kind == "comment" else text).split()))

    def close_variation(self, line: int) -> None:
        if not self.variations:
            self.fail(line, "a ) closes no variation", code="pdn_stray_bracket")
            return
        aside = self.variations.pop()
        text = " ".join(aside.words)
        if self.variations:
            self.variations[-1].words.append(f"({text})")
        elif text:
            self.note(variation=text)
        if text:
            self.innermost.asides.append(aside)

    def note(self, **what: str) -> None:
        self.innermost.notes.append({"step": len(self.innermost.moves), **what})

    def fail(self, line: int, why: str, code: str, **details: str) -> None:
        self.draft.fault = self.draft.fault or (line, RecordError(why, code=code, **details))

    def finished(self) -> Draft:
        draft = self.draft
        if self.variations:
            self.fail(
                self.variations[0].line,
                "a variation is opened with ( and never closed",
                code="pdn_open_variation",
            )
        # Some events score a game out of ten, and a result such as 4-6 looks like a move.
        if draft.moves and not draft.result and draft.moves[-1].text == draft.tag("Result"):
            draft.result = draft.moves.pop().text
        return draft


def _unescaped(value: str) -> str:
    return "\\".join(part.replace('\\"', '"') for part in value.split("\\\\"))


@lru_cache(maxsize=4096)
def _squares(move: str) -> tuple[str, ...]:
    return tuple(square.lstrip("0") or "0" for square in re.findall(SQUARE, move.lower()))


def _is_move(token: re.Match[str]) -> bool:
    return token.lastgroup == "move" and _is_no_result(token[0])


@lru_cache(maxsize=4096)
def _is_no_result(text: str) -> bool:
    """2-0 and 1-1 are results. A capture may end where it began, but a step cannot."""
    origin, *others = _squares(text)
    if others == [origin]:
        return origin != "0" and bool(re.search("[xX×]|[a-j]", text))
    return "0" not in (origin, *others)


def _standard(token: re.Match[str]) -> str:
    """A token as PDN 3.0 spells it."""
    kind, text = token.lastgroup, token[0]
    if kind == "move":
        return ("x" if re.search("[xX×:]", text) and _is_move(token) else "-").join(_squares(text))
    if kind == "result":
        return text if text == "*" else "1/2-1/2"
    if kind == "glyph":
        return "$7" if text == "*" else text.strip("()")
    if kind == "number":
        return text.replace("…", "...").replace(" ", "")
    if kind == "remark":
        return ""
    return text if kind == "setup" else comment(text[1:-1] if kind == "comment" else text)
