"""The draughts engine beside its peers: python -m benchmarks.draughts [SECTION...]

The peers come with the `bench` extra. Speeds are of one thread, by CPU time; matches use every core.
"""

import gc
import json
import math
import sys
import time
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from io import TextIOWrapper
from itertools import pairwise
from random import Random
from typing import Any, cast

import dame

from benchmarks import draughts_players as players
from benchmarks.draughts_dxp import dxp_engine
from benchmarks.sprt import sequential
from truhla import bots
from truhla.games.draughts.bots import LEVELS
from truhla.games.draughts.coaching import warm_up
from truhla.games.draughts.engine import endgame_cache
from truhla.games.draughts.engine.engine import Engine, Limits
from truhla.games.draughts.engine.tuning import Tuning
from truhla.games.draughts.rules import Draughts, DraughtsState
from truhla.lab.arena import arena
from truhla.lab.batches import each
from truhla.lab.statistics import match_score

INTERNATIONAL = Draughts(rules="international")
GAMES = {
    **{rules: Draughts(rules=rules) for rules in INTERNATIONAL.presets},
    "short kings": Draughts(options={"kings": "short"}),
}
#: From the FMJD forum: a position, a depth and the count.
PUBLISHED = {
    "start": ("W:W31-50:B1-20", 9, 41_022_423),
    "kings": ("B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46", 8, 86_724_219),
    "middle game": ("W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38", 14, 58_360_286),
    "crowning": ("W:W6,7,8,9,10:B41,42,43,44,45", 8, 138_362_698),
}


def timed(work: Callable[[], Any]) -> tuple[Any, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def perft(args: Namespace) -> None:
    """Leaves a second, without hashing."""
    engine = Engine(INTERNATIONAL.options)
    engine.perft(INTERNATIONAL.start(), 1)
    for name, (fen, depth, published) in PUBLISHED.items():
        ours, our_time = timed(partial(engine.perft, INTERNATIONAL.position(fen), depth))
        theirs, their_time = timed(partial(dame.perft, dame.Board(fen), depth))
        assert ours == theirs == published, (name, ours, theirs)
        print(
            f"perft {depth}, {name}: {ours / our_time / 1e6:.0f} M leaves/s, "
            f"dame-rs {theirs / their_time / 1e6:.1f} M: {their_time / our_time:.1f}x"
        )


def sample_games(count: int) -> Iterator[list[DraughtsState]]:
    """The states of quick games, cut at points from the opening to the ending."""
    random = Random(1)
    for number in range(count):
        states, engine = players.opening(INTERNATIONAL, number), Engine(INTERNATIONAL.options)
        while not (state := states[-1]).result:
            best = engine.think(state, Limits(depth=4)).line[0]
            states.append(
                state.apply(state.turn, next(a for a, m in state.moves.items() if m.effect == best))
            )
        cuts = [at for at, state in enumerate(states[:-12]) if len(state.moves) > 1]
        yield states[: random.choice(cuts) + 1]


def search(args: Namespace) -> None:
    """Nodes a second with the learned evaluation, on positions from all stages of the game."""
    nodes, seconds, depths = (defaultdict[str, float](float) for _ in range(3))
    hub = args.hub and players.HubEngine(args.hub)
    for states in sample_games(args.positions):
        ours = partial(Engine(INTERNATIONAL.options).think, states[-1], Limits(0.25))
        theirs = partial(dame.Engine().search, dame.Board(states[-1].fen), time=0.25)
        for name, think in (("truhla", ours), ("dame-rs", theirs)):
            thought, spent = timed(think)
            nodes[name] += thought.nodes
            seconds[name] += spent
            depths[name] += thought.depth
        if hub:
            hub.move(states, 0.25)
            for counter, field in ((nodes, "nodes"), (seconds, "time"), (depths, "depth")):
                counter["Hub engine"] += float(hub.info.get(field, math.nan))
    if hub:
        hub.close()
    speeds = {name: nodes[name] / seconds[name] for name in nodes}
    for name, speed in speeds.items():
        print(
            f"search, {name}: {speed / 1e6:.1f} M nodes/s (truhla {speeds['truhla'] / speed:.2f}x), "
            f"mean depth {depths[name] / args.positions:.1f} in 0.25 s"
        )


def elo(score: float) -> float:
    return math.copysign(math.inf, score - 0.5) if score in (0, 1) else 400 * math.log10(score / (1 - score))


def show(pairs: list[float]) -> str:
    score = match_score(pairs, 2)
    rating = "{:+.0f} ({:+.0f} to {:+.0f})".format(*map(elo, score))
    return f"{score.percent()} of {2 * len(pairs)}, Elo {rating}"


def games_of(
    game: Draughts, first: players.Player, second: players.Player, args: Namespace
) -> Generator[players.Played, None, None]:
    endgame_cache.compute(game.options)
    return each(
        partial(players.play, game, (first, second), args.seed), args.games + args.games % 2, args.workers
    )


def paired(games: Iterable[players.Played]) -> Iterator[float]:
    both = iter(games)
    return ((one.points + other.points) / 2 for one, other in zip(both, both, strict=True))


def match(
    title: str,
    game: Draughts,
    first: players.Player,
    second: players.Player,
    args: Namespace,
    timed: bool = False,
) -> None:
    began, games = time.perf_counter(), list(games_of(game, first, second, args))
    points = [played.points for played in games]
    print(
        f"{title}: +{points.count(1)} ={points.count(0.5)} -{points.count(0)}, {show(list(paired(games)))} "
        f"[{time.perf_counter() - began:.0f} s]"
    )
    for who, name in enumerate(("truhla", "opponent") if timed else ()):
        longest, total = max(each.longest[who] for each in games), sum(each.total[who] for each in games)
        print(f"  {name}: longest move {longest:.3f} s, {total / len(games):.2f} s a game")


def against(name: str, opponent: Callable[..., Any], args: Namespace) -> None:
    ours = partial(players.truhla_engine, limits=Limits(args.seconds * args.stretch))
    title = f"against {name}, {args.rules}, {args.seconds} s a move"
    match(title, GAMES[args.rules], ours, partial(opponent, seconds=args.seconds), args, timed=True)


def learned(args: Namespace) -> None:
    """The learned evaluation against counting material, with the same search and time."""
    ours = partial(players.truhla_engine, limits=Limits(args.quick))
    for name, game in GAMES.items():
        match(
            f"learned against material, {name}, {args.quick} s",
            game,
            ours,
            partial(ours, learned=False),
            args,
        )


def threads(args: Namespace) -> None:
    """One game at a time, so that the second thread has a core."""
    one, alone = (
        partial(players.truhla_engine, limits=Limits(args.seconds)),
        Namespace(**vars(args) | {"workers": 1}),
    )
    match(
        f"two threads against one, {args.seconds} s",
        GAMES[args.rules],
        partial(one, threads=2),
        one,
        alone,
        timed=True,
    )


def sprt(args: Namespace) -> None:
    """Each `--change` of the search's tuning against the present one, at equal nodes, in up to `--games`."""
    present = partial(players.truhla_engine, limits=Limits(nodes=args.nodes), table_bits=17)
    for change in args.change:
        changed = partial(present, tuning=Tuning(**json.loads(change)))
        with closing(games_of(GAMES[args.rules], changed, present, args)) as games:
            wins, pairs = sequential(paired(games))
        print(f"{change}: {({True: 'wins', False: 'does not win', None: 'unsettled'})[wins]}, {show(pairs)}")


def levels(args: Namespace) -> None:
    """Each level against the one below. The expert gets far fewer nodes than at a table."""
    bot = partial(players.truhla_bot, expert_nodes=args.expert_nodes)
    for name, game in GAMES.items():
        for lower, upper in pairwise(("random", *LEVELS)):
            match(
                f"{upper} against {lower}, {name}",
                game,
                partial(bot, level=upper),
                partial(bot, level=lower),
                args,
            )


def steps(args: Namespace) -> None:
    """Each finer step against the one below, from the start of the game."""
    for lower, upper in pairwise(args.steps or bots.steps(GAMES[args.rules])):
        score = arena(GAMES[args.rules], upper, lower, args.games, args.seed, workers=args.workers).score
        print(f"{upper} against {lower}, {args.rules}: {score.percent()} of {args.games}")


SECTIONS: dict[str, Callable[[Namespace], None]] = {
    "perft": perft,
    "search": search,
    "learned": learned,
    "levels": levels,
    "steps": steps,
    "threads": threads,
    "sprt": sprt,
    "dame": lambda args: against("dame-rs", players.dame_rs, args),
    "py-draughts": lambda args: against("py-draughts' Turbo engine", players.py_draughts, args),
    "hub": lambda args: against(args.hub, partial(players.hub_engine, command=args.hub), args),
    "dxp": lambda args: against(args.dxp, partial(dxp_engine, command=args.dxp), args),
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--games", type=int, default=200, help="in each match")
    parser.add_argument("--seconds", type=float, default=0.1, help="a move, against other engines")
    parser.add_argument(
        "--stretch", type=float, default=1, help="Truhla's limit by the other's, to even the time used"
    )
    parser.add_argument("--rules", choices=GAMES, default="international", help="in matches of engines")
    parser.add_argument("--change", action="append", default=[], help='for `sprt`, such as {"threats": 2}')
    parser.add_argument("--steps", nargs="+", metavar="LEVEL", help="in `steps`; all by default")
    parser.add_argument("--nodes", type=int, default=30_000, help="a move in `sprt`")
    parser.add_argument("--dxp", metavar="COMMAND", help="starts a DXP engine that connects to {port}")
    parser.add_argument("--quick", type=float, default=0.005, help="seconds a move in `learned`")
    parser.add_argument("--expert-nodes", type=int, default=50_000, help="a move in `levels`")
    parser.add_argument("--positions", type=int, default=24, help="in `search`")
    parser.add_argument("--hub", metavar="ENGINE", help="a Hub engine's path, or a command that starts one")
    parser.add_argument("--seed", type=int, default=0, help="chooses the openings")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    available = [name for name in SECTIONS if name not in ("hub", "dxp") or getattr(args, name)]
    if set(args.sections) - set(available):
        parser.error(f"the sections are {', '.join(SECTIONS)}; the last two need --hub and --dxp")
    cast(TextIOWrapper, sys.stdout).reconfigure(line_buffering=True)
    warm_up()
    gc.freeze()  # as `truhla hub` does: collecting Numba's objects would eat into either side's time
    for name in args.sections or available:
        SECTIONS[name](args)


if __name__ == "__main__":
    main()
