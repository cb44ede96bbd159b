"""Dice and cards that can be checked: every chance step follows from a seed and the players' nonces."""

import hashlib
import hmac
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from truhla.core.cards import is_card
from truhla.core.errors import RecordError
from truhla.core.state import CHANCE, Chances, Json, State

_SPAN = 1 << 64
#: A fair count lies within this many standard deviations 99 times in 100.
_DEVIATIONS = 2.576


def commitment(seed: str) -> str:
    """What a table publishes before play: the SHA-256 of its seed's bytes."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Dice:
    """The chance steps of one table."""

    def __init__(self, seed: str, nonces: Sequence[str]) -> None:
        self.seed = seed
        self.nonces = list(nonces)
        spelled = json.dumps(self.nonces, separators=(",", ":"))
        self._begun = hmac.new(bytes.fromhex(seed), spelled.encode(), "sha256")

    def draw(self, number: int, chances: Chances) -> str:
        """The outcome of a game's chance step, counted from 0."""
        ticket = self._ticket(number, sum([weight for _, weight in chances]))
        for outcome, weight in chances:
            ticket -= weight
            if ticket < 0:
                return outcome
        raise AssertionError("a ticket is below the sum of the weights")

    def _ticket(self, number: int, tickets: int) -> int:
        """Values from the last, incomplete round of tickets are rejected: they would favour low ones."""
        attempt = 0
        while True:
            code = self._begun.copy()
            code.update(b":%d:%d" % (number, attempt))
            value = int.from_bytes(code.digest()[:8])
            if value < _SPAN - _SPAN % tickets:
                return value % tickets
            attempt += 1

    def revealed(self) -> Json:
        """The `dice` of a finished game's record."""
        return {"commitment": commitment(self.seed), "seed": self.seed, "nonces": self.nonces}


class Verdict(NamedTuple):
    verified: bool
    message: str
    #: For each outcome of the dice: how often it was seen, and what fair dice give.
    throws: list[Json]
    code: str
    details: Json


def verify(revealed: object, states: Iterable[State], noted: str | None = None) -> Verdict:
    """Check a record's `dice` against its states, and against a commitment `noted` before play."""
    dice, promised = _read(revealed)
    draws = _draws(states)
    throws = _throws(draws)
    if dice is None:
        message = "the record has no seed: only a game finished at a Truhla table can be checked"
        return Verdict(False, message, throws, "no_seed", {})
    if {promised, (noted or promised).strip().lower()} != {commitment(dice.seed)}:
        return Verdict(False, "the seed is not the one that the table committed to", throws, "wrong_seed", {})
    for number, (step, outcome, chances) in enumerate(draws):
        if outcome != (due := dice.draw(number, chances)):
            message = f"step {step} is {outcome}, but the seed gives {due}"
            return Verdict(False, message, throws, "changed", {"step": step, "outcome": outcome, "due": due})
    message = f"every throw and card ({len(draws)} in all) follows from the seed with commitment {promised}"
    return Verdict(True, message, throws, "verified", {})


class _Draw(NamedTuple):
    step: int
    outcome: str
    chances: Chances


def _read(revealed: object) -> tuple[Dice | None, str]:
    if revealed is None:
        return None, ""
    if isinstance(revealed, Mapping):
        seed, promised, nonces = revealed.get("seed"), revealed.get("commitment"), revealed.get("nonces")
        texts = isinstance(nonces, list) and all(isinstance(each, str) for each in (seed, promised, *nonces))
        if texts and len(revealed["seed"]) == 64 and set(revealed["seed"]) <= set("0123456789abcdef"):
            return Dice(revealed["seed"], revealed["nonces"]), revealed["commitment"]
    raise RecordError(
        'a record\'s "dice" holds a "commitment", a "seed" of 64 hex digits and "nonces"',
        code="record_field",
        field="dice",
    )


def _draws(states: Iterable[State]) -> list[_Draw]:
    draws = []
    chances: Chances = ()
    for step, state in enumerate(states):
        if chances and state.last:
            draws.append(_Draw(step, state.last.removeprefix("* "), chances))
        chances = state.chances() if state.actors == (CHANCE,) else ()
    return draws


def _throws(draws: Iterable[_Draw]) -> list[Json]:
    """Several dice thrown together, as in "6-3", count face by face."""
    seen: Counter[str] = Counter()
    mean: defaultdict[str, float] = defaultdict(float)
    variance: defaultdict[str, float] = defaultdict(float)
    for _, outcome, chances in draws:
        if is_card(outcome):
            continue
        seen.update(outcome.split("-"))
        total = sum(weight for _, weight in chances)
        shown = [(possible.split("-"), weight / total) for possible, weight in chances]
        for face in {face for faces, _ in shown for face in faces}:
            expected = sum(faces.count(face) * share for faces, share in shown)
            mean[face] += expected
            variance[face] += sum((faces.count(face) - expected) ** 2 * share for faces, share in shown)
    return [
        {
            "outcome": face,
            "seen": seen[face],
            "expected": round(mean[face], 2),
            "low": max(0, round(mean[face] - _DEVIATIONS * sqrt(variance[face]))),
            "high": round(mean[face] + _DEVIATIONS * sqrt(variance[face])),
        }
        for face in sorted(mean)
    ]
