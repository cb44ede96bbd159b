"""The sizes of a game's observations and actions, as Gymnasium describes them."""

import numpy as np
from gymnasium import spaces

from truhla.core.game import Game
from truhla.lab.moments import Moment


class Shape:
    def __init__(self, game: Game) -> None:
        start = Moment(game.start())
        #: What each action number means.
        self.words = start.book.words
        #: The name and the length of each part of an observation, in order.
        self.layout = {name: len(part) for name, part in start.features(0).items()}
        self.size = sum(self.layout.values())

    def actions(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(len(self.words))

    def observations(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.words),), np.int8),
        )
