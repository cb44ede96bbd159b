"""How strong and how quick the bots are: python benchmarks/strength.py [SECTION...] [--scale X]

Matches use every core. Draughts and backgammon have benchmarks of their own.
"""

import time
from argparse import ArgumentParser, Namespace
from collections import Counter, deque
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from statistics import median
from typing import cast

import truhla
from truhla import Game, Observation, Result, bots
from truhla.bots.playout import play, playout
from truhla.core.cards import PACK_32, SUITS
from truhla.games.arch.rules import ArchState
from truhla.games.manille.rules import Manille
from truhla.lab.arena import arena
from truhla.lab.batches import each
from truhla.lab.statistics import mean, share

PAIRS = (
    ("expert", "random"),
    ("expert", "medium"),
    ("expert", "hard"),
    ("hard", "medium"),
    ("medium", "easy"),
    ("easy", "random"),
)
#: The games played for each pair above: many where they are cheap or the gap is small.
ROWS = {
    "manille": (truhla.load("manille"), (1000, 60, 100, 200, 400, 400)),
    "coinche": (truhla.load("coinche"), (100, 40, 60, 100, 400, 400)),
    "horses": (truhla.load("horses", players=2), (400, 400, 600, 400, 400, 600)),
    "arch": (truhla.load("arch"), (300, 100, 100, 200, 200, 300)),
    "cheat": (truhla.load("cheat"), (400, 400, 400, 400, 400, 400)),
    "kent": (truhla.load("kent"), (400, 100, 200, 600, 100, 200)),
    "patience": (truhla.load("patience"), (200, 200, 300, 600, 200, 200)),
}
TIPS = (20, 32, 44, 72)
TIMED_STEPS = 600


def scaled(games: int, options: Namespace) -> int:
    return max(2, round(games * options.scale))


def warm_up(game: Game) -> None:
    bots.warm_up(type(game))


def levels(name: str, options: Namespace) -> None:
    game, counts = ROWS[name]
    warm_up(game)
    print(f"| {name} |", end="", flush=True)
    for (first, second), games in zip(PAIRS, counts, strict=True):
        match = arena(game, first, second, scaled(games, options), options.seed)
        print(f" {match.score.percent()}, {match.games} |", end="", flush=True)
    print()


def seeing_game(seed: int, number: int) -> bool:
    """Whether a team that sees every hand, and knows that its opponents play at random, wins at Manille."""
    import numpy as np

    from truhla.games.manille.engine.deals import played_out
    from truhla.games.manille.engine.play import BIT, bits, suit_bits, trick_of

    random, state, team = Random(f"{seed} {number}"), Manille().start(), number % 2
    while not state.result:
        seat = state.actors[0]
        cards = state.actions(seat) or [card for card, _ in state.chances()]
        card = random.choice(cards)
        if seat != truhla.CHANCE and seat % 2 == team:
            deals = np.tile(list(map(bits, state.hands)), (300, 1))
            table = trick_of(state.trick, state.trump), suit_bits(state.trump)
            firsts = np.array([BIT[card] for card in cards])
            points = played_out(deals, seat, *table, firsts, (0.0, 1.0), random.getrandbits(62))
            card = cards[points.mean(axis=0).argmax()]
        state = state.apply(seat, card)
    return team in state.result.winners


def luck(options: Namespace) -> None:
    """How often the cards alone lose a game of Manille."""
    warm_up(truhla.load("manille"))
    games = scaled(2000, options)
    wins = sum(each(partial(seeing_game, options.seed), games))
    print(f"a team that sees every hand wins {share(wins, games).percent()} of {games} against random")


def expert_game(game: Game, seed: int, number: int) -> tuple[Result, int]:
    played = play(game, ["expert"] * 2, f"{seed} {number}")
    return played.result, cast(ArchState, played.state).turns


def tip(options: Namespace) -> None:
    """ARCH between experts, on boards that bear more or less."""
    print("| tip | games | five marbles | tipped | drawn | first player's score | mean turns |")
    for limit in TIPS:
        game = truhla.load("arch", tip=limit)
        warm_up(game)
        games = scaled(200, options)
        results, turns = zip(*each(partial(expert_game, game, options.seed), games), strict=True)
        reasons = Counter(result.reason for result in results)
        ends = " | ".join(f"{reasons[reason] / games:.0%}" for reason in ("five_home", "tipped", "turns"))
        first = share(sum(result.scores[0] if result.winners else 0.5 for result in results), games)
        print(f"| {limit} | {games} | {ends} | {first.percent(0)} | {mean(turns).value:.0f} |", flush=True)


def solver(options: Namespace) -> None:
    """All eight opening leads of the same deals: Manille by our solver, and Belote by colver."""
    import colver

    from truhla.games.manille.engine.solver import Solver

    def solve(hands: list[list[str]], trump: str) -> None:
        Solver().values(hands, [], trump)

    warm_up(truhla.load("manille"))
    random, ours, theirs = Random(options.seed), [], []
    for _ in range(scaled(100, options)):
        cards, trump = random.sample(range(32), 32), random.randrange(4)
        hands = [cards[seat::4] for seat in range(4)]
        named = [[PACK_32[card % 8 * 4 + card // 8] for card in hand] for hand in hands]
        ours.append(seconds(partial(solve, named, SUITS[trump])))
        belote = colver.Env.deal_with_hands(3, hands)
        belote.set_contract(trump, 80, 0, 0)
        belote.set_phase_playing()
        theirs.append(seconds(belote.solve_scores))
    print(
        f"{len(ours)} deals, median CPU time: ours {median(ours) * 1000:.1f} ms, "
        f"colver {median(theirs) * 1000:.1f} ms, {median(theirs) / median(ours):.1f} times as long"
    )


def seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return time.process_time() - began


def answers(options: Namespace) -> None:
    """The CPU time of each choice in the first 600 steps between equals, by a new bot as at a table."""
    others = {name: truhla.load(name) for name in ("draughts", "backgammon")}
    for name, game in ({name: game for name, (game, _) in ROWS.items()} | others).items():
        for level in ("hard",) if name in others else ("hard", "expert"):
            if level == "expert":
                bots.warm_up(type(game))
            times: list[float] = []
            for number in range(scaled(2, options)):
                players = [partial(Timed, level, times)] * game.players
                deque(islice(playout(game, players, f"{options.seed} {number}"), TIMED_STEPS), maxlen=0)
            print(
                f"{name} {level}, {len(times)} choices: median {median(times):.4f} s, most {max(times):.3f} s"
            )


class Timed(bots.Bot):
    def __init__(self, level: str, times: list[float], game: Game, seat: int, seed: int) -> None:
        super().__init__(game, seat, seed)
        self.level = level
        self.times = times

    def act(self, observation: Observation) -> str | None:
        began = time.process_time()
        action = bots.create(self.game, self.level, self.seat, self.random.getrandbits(63)).act(observation)
        self.times.append(time.process_time() - began)
        return action


SECTIONS: dict[str, Callable[[Namespace], None]] = {
    **{name: partial(levels, name) for name in ROWS},
    "luck": luck,
    "tip": tip,
    "solver": solver,
    "answers": answers,
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; all by default"
    )
    parser.add_argument("--scale", type=float, default=1, help="multiplies every number of games")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)}")
    chosen = [name for name in SECTIONS if name in (options.sections or SECTIONS)]
    if chosen[0] in ROWS:
        print("| game |", *(f"`{first}` against `{second}` |" for first, second in PAIRS), flush=True)
        print("|---" * (1 + len(PAIRS)) + "|")
    for name in chosen:
        if name not in ROWS:
            print(f"\n{SECTIONS[name].__doc__}", flush=True)
        SECTIONS[name](options)


if __name__ == "__main__":
    main()
