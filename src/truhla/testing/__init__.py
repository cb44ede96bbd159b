"""The contract that every game keeps, as one call for a test. It needs Hypothesis: `truhla[testing]`."""

from random import Random

from hypothesis import HealthCheck, Phase, given, settings, strategies

from truhla.core.game import Game
from truhla.registry import game_class
from truhla.testing.actions import check_actions
from truhla.testing.lessons import check_lesson
from truhla.testing.secrets import check_secrets
from truhla.testing.values import check_record, check_sample, check_step, check_value
from truhla.testing.walk import Walk, require

__all__ = ["check_game"]

#: How many moments of each game get the costly checks.
MOMENTS = 8


def check_game(game: str | Game, games: int = 5, most_steps: int = 2000) -> None:
    """Play seeded random games, and raise AssertionError at the first breach of the contract.

    An id checks every preset with the fewest, the usual and the most players; a loaded game, just itself.
    Every scene of those presets' lessons is played too.
    """
    if isinstance(game, Game):
        _check_setup(game, games, most_steps)
        check_lesson(type(game), game.rules)
        return
    kind = game_class(game)
    for rules in kind.presets:
        for players in sorted(set(kind.seats)):
            _check_setup(kind(players, rules), games, most_steps)
        check_lesson(kind, rules)


def _check_setup(game: Game, games: int, most_steps: int) -> None:
    exchanges = []

    @settings(
        max_examples=games,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(seed=strategies.integers(0, 2**32), noise=strategies.lists(strategies.text(), max_size=4))
    def play(seed: int, noise: list[str]) -> None:
        random, walk = Random(seed), Walk(game)
        for moment in walk.play(random, most_steps):
            with walk.at(moment):
                check_step(walk, moment)
        exchanges.append(check_secrets(walk, random))
        last = len(walk.states) - 1
        for moment in sorted({0, last, *random.choices(walk.decisions() or [0], k=MOMENTS)}):
            with walk.at(moment):
                check_value(walk.states[moment])
                check_actions(walk, moment, noise, random)
                check_sample(walk, moment, random)
        with walk.at(last):
            check_record(walk)

    play()
    require(
        any(exchanges) or not game.hidden, f"{game!r} is hidden, but hidden_from() gave no cards to exchange"
    )
