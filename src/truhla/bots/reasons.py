"""Why an action is good or bad. A reason is a code and details, worked out from what one seat knows."""

import re
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple, Protocol, TypedDict, runtime_checkable

from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.parts import Part
from truhla.core.state import Json, State
from truhla.core.text import ENGLISH, Catalogue, languages

__all__ = ["Reason", "Reasoner", "because", "explain", "texts_beside", "why"]

_SLOT = re.compile(r"\{(\w+)\}")

#: A text, or its plural forms.
Template = str | dict[str, str]


class Reason(NamedTuple):
    code: str
    details: Json


class Explained(TypedDict):
    code: str
    details: Json
    #: In English.
    message: str
    #: By language. `{name}` and `{move}` stay open for the details `seat` and `action`. `count` picks a form.
    text: dict[str, Template]


def because(code: str, /, **details: object) -> Reason:
    return Reason(code, details)


def texts_beside(module_file: str) -> Catalogue:
    """The files `locales/reasons.LANGUAGE.json` beside a module."""
    return Catalogue(Catalogue.beside(module_file).folder, "reasons.")


TEXTS = texts_beside(__file__)
ONLY, UNKNOWN, NO_FAULT_KNOWN = because("only"), because("unknown"), because("no_fault_known")


class Reasoner:
    """What can be said of one seat's actions at one moment. Each reason must be true of that very action."""

    #: Where each code has its text. The first catalogue that has it counts.
    texts: ClassVar[Sequence[Catalogue]] = ()
    #: The merits that are worth telling even if every other action has them too.
    general: ClassVar[frozenset[str]] = frozenset()
    #: The merits that are worded as advice, and so are never said of a mistake.
    advice: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, observation: Observation, memory: object = None) -> None:
        self.observation = observation
        self.seat, self.view, self.actions = observation.seat, observation.view, observation.actions
        #: What the game's `Remembering` bot made of all events, if the observation has only the latest.
        self.memory = memory

    def merits(self, action: str) -> Iterator[Reason]:
        """All that speaks for the action, the most telling first."""
        return iter(())

    def faults(self, action: str, better: str) -> Iterator[Reason]:
        """What is wrong with the action, and is not so with the better one."""
        return iter(())

    def others(self, action: str) -> list[str]:
        return [other for other in self.actions if other != action]


@runtime_checkable
class Reasons(Protocol):
    REASONER: type[Reasoner]


REASONS: Part[Reasons] = Part("reasons", Reasons)


def reasoner_of(game: Game) -> type[Reasoner]:
    part = REASONS.of(type(game))
    return part.REASONER if part else Reasoner


def why(observation: Observation, action: str, memory: object = None) -> Reason:
    """The most telling merit of a legal action. One that every action has is no reason to choose this one."""
    if action not in observation.actions:
        return UNKNOWN
    if len(observation.actions) == 1:
        return ONLY
    reasoner = reasoner_of(observation.game)(observation, memory)
    others = reasoner.others(action)
    for merit in reasoner.merits(action):
        if merit.code in reasoner.general or any(merit not in reasoner.merits(other) for other in others):
            return merit
    return UNKNOWN


def compared(observation: Observation, played: str, better: str) -> tuple[Reason, Reason]:
    """What sets two actions apart: the played one's fault, or else its merit, and the better one's merit."""
    reasoner = reasoner_of(observation.game)(observation)
    own, rival = list(reasoner.merits(played)), list(reasoner.merits(better))
    unsaid = reasoner.advice | {merit.code for merit in rival}
    apart = [*reasoner.faults(played, better), *(merit for merit in own if merit.code not in unsaid)]
    return next(iter(apart), NO_FAULT_KNOWN), next((merit for merit in rival if merit not in own), UNKNOWN)


def on_a_draw(state: State, seat: int, answer: str) -> Iterator[Reason]:
    """For the answer to an offer of a draw in a duel."""
    lead = state.standings()[seat] - state.standings()[1 - seat]
    if lead == 0 or (lead > 0) == (answer == state.offer_refusal):
        yield because("draw_level" if lead == 0 else "draw_ahead" if lead > 0 else "draw_behind")


def explain(game: Game, reason: Reason, names: Sequence[str] = ()) -> Explained:
    """A reason with its words. A seat that `names` leaves out is called "Player 2"."""
    text = {language: _template(game, reason, language) for language in languages()}
    english, details = text[ENGLISH], reason.details
    if not isinstance(english, str):
        english = english["one" if details.get("count") == 1 else "other"]
    seat = details.get("seat", 0)
    name = (names[seat] if seat < len(names) else "") or f"Player {seat + 1}"
    slots = {"name": name, "move": details.get("action", "")}
    message = _SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), english)
    return Explained(code=reason.code, details=details, message=message, text=text)


def _text_of(game: Game, key: str, language: str) -> Template | None:
    catalogues = (*reasoner_of(game).texts, TEXTS)
    found = (each.written_in(tried).get(key) for tried in (language, ENGLISH) for each in catalogues)
    return next(filter(None, found), None)


def _template(game: Game, reason: Reason, language: str) -> Template:
    """A detail is put in as it is, unless it has a text of its own, as the suit "H" has in `suit.H`."""

    def detail(slot: re.Match[str]) -> str:
        value = reason.details.get(slot[1])
        return slot[0] if value is None else str(_text_of(game, f"{slot[1]}.{value}", language) or value)

    text = _text_of(game, reason.code, language)
    if text is None:
        raise OptionError(f"{game.id} has no text for the reason {quoted(reason.code)}")
    if isinstance(text, str):
        return _SLOT.sub(detail, text)
    return {form: _SLOT.sub(detail, words) for form, words in text.items()}
