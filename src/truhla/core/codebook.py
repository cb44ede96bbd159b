"""A game's encoding, with its words and chance outcomes numbered."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Protocol, runtime_checkable

from truhla.core.encoding import WAIT, Branches, Encoding, Features, Words, one_of
from truhla.core.errors import OptionError
from truhla.core.game import Game
from truhla.core.parts import Part
from truhla.core.state import Json


@runtime_checkable
class Encoded(Protocol):
    ENCODING: type[Encoding[Any]]


ENCODED: Part[Encoded] = Part("encoding", Encoded)


class Codebook:
    def __init__(self, game: Game) -> None:
        module = ENCODED.of(type(game))
        if module is None:
            raise OptionError(f"{game.id} has no encoding module, which an environment needs")
        self.encoding = module.ENCODING(game)
        self.spell = lru_cache(maxsize=2**14)(self.encoding.words)
        self.words = tuple(dict.fromkeys(self.encoding.vocabulary()))
        self.outcomes = tuple(sorted(set(self.encoding.outcomes())))
        self.word_numbers = {word: number for number, word in enumerate(self.words)}
        self.outcome_numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}
        self.takes_notes = type(self.encoding).note is not Encoding.note
        self.has_shortcut = type(self.encoding).shortcut is not Encoding.shortcut
        self._seats = [one_of(seat, range(game.players)) for seat in range(game.players)]

    def branches(self, actions: Sequence[str], picked: int) -> Branches:
        """Sort actions that share their first `picked` words by the next one."""
        found: dict[str, Any] = {}
        for action, words in zip(actions, map(self.spell, actions), strict=True):
            if len(words) == picked + 1:
                found[words[picked]] = action
            elif words[picked] in found:
                found[words[picked]].append(action)
            else:
                found[words[picked]] = [action]
        if not picked and self.encoding.may_wait(actions):
            found[WAIT] = []
        return found

    def features(self, view: Json, seat: int, begun: Words) -> Features:
        return {"seat": self._seats[seat], **self.encoding.features(view, seat, begun)}


@lru_cache(maxsize=64)
def codebook(game: Game) -> Codebook:
    return Codebook(game)
