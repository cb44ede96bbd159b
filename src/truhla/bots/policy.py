"""A bot made of a trained policy, which sees and picks as an agent does in the environments."""

from collections.abc import Callable
from operator import index
from typing import Any, SupportsIndex

from truhla.bots.base import Remembering
from truhla.core.codebook import codebook
from truhla.core.encoding import WAIT, Words
from truhla.core.errors import IllegalAction, quoted
from truhla.core.observation import Observation
from truhla.core.state import Json


class PolicyBot(Remembering[Json]):
    """A subclass gives `choose`. It is asked once for each word of an action."""

    def choose(self, observation: Any, mask: Any) -> SupportsIndex:
        """The number of a word that the mask allows. Both arguments are NumPy arrays."""
        raise NotImplementedError

    @classmethod
    def of(cls, policy: Callable[[Any, Any], SupportsIndex]) -> "type[PolicyBot]":
        """The class of bot that asks this function."""
        return type(cls.__name__, (cls,), {"choose": staticmethod(policy)})

    def blank(self) -> Json:
        return {}

    def see(self, event: Json) -> None:
        self.memory = codebook(self.game).encoding.note(self.memory, event)

    def act(self, observation: Observation) -> str | None:
        from truhla.bots.arrays import mask_of, observation_of

        book, actions = codebook(self.game), observation.actions
        if book.spell(actions[0])[0] not in book.word_numbers:
            # Offers have no words, so a policy has never met one.
            return self.game.sample(observation, self.random).offer_refusal
        view = observation.view | self.recall(observation.events)
        begun: Words = ()
        while True:
            branches = book.branches(actions, len(begun))
            seen = observation_of(book.features(view, self.seat, begun))
            number = index(self.choose(seen, mask_of(book, branches)))
            word = book.words[number] if 0 <= number < len(book.words) else ""
            following = branches.get(word)
            if following is None:
                raise IllegalAction("not_an_action", f"Word {number} ({quoted(word)}) is masked")
            if isinstance(following, str):
                return following
            if word == WAIT and not following:
                return None
            actions, begun = tuple(following), (*begun, word)
