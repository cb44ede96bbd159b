"""The backgammon engine beside its peers: python -m benchmarks.backgammon [SECTION...]

It needs GNU Backgammon and the `bench` extra. Speeds are of one thread; all else uses every core.
"""

import sys
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import TextIOWrapper
from itertools import count, islice, pairwise
from pathlib import Path
from random import Random
from typing import cast

import numpy as np

import truhla
from benchmarks import backgammon_gnubg as gnubg
from benchmarks.backgammon_games import duel, play_at_random
from benchmarks.study import glances, rates
from truhla import bots, formats
from truhla.bots.playout import play, playout
from truhla.core.dice import TWO_DICE
from truhla.games.backgammon.board import BAR, OFF, START, Board
from truhla.games.backgammon.bots import LEVELS, warm_up
from truhla.games.backgammon.bots.analysis import equities
from truhla.games.backgammon.bots.quick import unpack
from truhla.games.backgammon.engine.board import ROLL_CHANCES, pack
from truhla.games.backgammon.engine.evaluator import evaluate, new_desk
from truhla.games.backgammon.engine.network import Network, lay_out, shipped
from truhla.games.backgammon.engine.planes import CHECKERS
from truhla.games.backgammon.engine.plays import legal_plays, room_for_plays
from truhla.games.backgammon.engine.search import FOR_POINTS, FOR_WINS, look_ahead
from truhla.games.backgammon.engine.shape import INPUTS, OUTPUTS
from truhla.games.backgammon.rules import Backgammon, BackgammonState
from truhla.lab.arena import arena
from truhla.lab.batches import each
from truhla.lab.statistics import Interval, match_score, mean, share
from truhla.records import record

LEAFLET = Backgammon()
STANDARD = Backgammon(rules="standard")
CUBELESS = Backgammon(rules="standard", options={"cube": False})
MATCH = Backgammon(rules="standard", options={"match": 7})
#: Positions or games for one GNU Backgammon process.
BATCH = 500


def show(interval: Interval, digits: int = 3, sign: str = "+") -> str:
    return "{:{form}} ({:{form}} to {:{form}})".format(*interval, form=f"{sign}.{digits}f")


def states_of(game: Backgammon, players: list[str], seed: int | str) -> Iterator[BackgammonState]:
    return cast(Iterator[BackgammonState], playout(game, players, seed))


def dice_of(state: BackgammonState) -> tuple[int, int]:
    assert state.dice
    return state.dice


def rolls_to_play(game: Backgammon, seed: int) -> Iterator[BackgammonState]:
    """Positions with a roll, without end, from games at random and between bots in turn."""
    for number in count():
        players = ["medium" if number % 2 else "random"] * 2
        yield from (state for state in states_of(game, players, f"{seed} {number}") if state.phase == "play")


def count_agreement(game: Backgammon, batch: int) -> Counter[str]:
    states = list(islice(rolls_to_play(game, batch), BATCH))
    engine = [sorted(unpack(legal_plays(pack([s.board]), *dice_of(s), game == LEAFLET))) for s in states]
    peers = {"the referee": [set(state.plays()) for state in states]}
    if game == CUBELESS:
        peers["GNU Backgammon"] = gnubg.legal_boards([(state.board, dice_of(state)) for state in states])
    return Counter(
        name for name, found in peers.items() for a, b in zip(engine, found, strict=True) if a == sorted(b)
    )


def legal(args: Namespace) -> None:
    batches = -(-args.positions // BATCH)
    for game in (LEAFLET, CUBELESS):
        agreed = sum(each(partial(count_agreement, game), batches, args.workers), Counter())
        for name, equal in agreed.items():
            print(f"{game.rules}: the engine's plays equal those of {name} in {equal} of {batches * BATCH}")


def analyse_expert(game: Backgammon, seed: int) -> tuple[float, int]:
    played = play(game, ["expert", "expert"], seed)
    lost, decisions = gnubg.analyse(formats.write([record(game, played.steps)], "mat"), game.cube)
    return 1000 * lost, decisions


def error_rate(title: str, verdict: Callable[[int], tuple[float, int]], games: int, args: Namespace) -> None:
    """A ratio's interval, by the delta method: the errors of one game are not independent."""
    lost, decisions = np.array(list(each(verdict, games, args.workers))).T
    rate = lost.sum() / decisions.sum()
    interval = mean((rate + (lost - rate * decisions) / decisions.mean()).tolist())
    print(f"{title}: {show(interval, 2, '')} thousandths lost in each of {decisions.sum():.0f} decisions")
    worst = (f"seed {seed} has {lost[seed] / lost.sum():.0%}" for seed in np.argsort(-lost)[:3])
    print(f"  of all that was lost, {', '.join(worst)}")


def checkers(args: Namespace) -> None:
    error_rate(
        f"checker play, {args.analysed} cubeless games",
        partial(analyse_expert, CUBELESS),
        args.analysed,
        args,
    )


def sage_verdict(seed: int) -> tuple[float, int]:
    """The expert's cubeless play against itself, by bgsage at what it calls 3 plies."""
    from bgsage import BgBotAnalyzer

    judge, lost = BgBotAnalyzer(eval_level="3ply", cubeful=False, parallel_threads=1), []
    for before, state in pairwise(states_of(CUBELESS, ["expert", "expert"], seed)):
        if before.phase == "play" and len(before.plays()) > 1:
            plays = judge.checker_play(sage_board(before.board), *dice_of(before)).moves
            played = sage_board(Board(state.sides[before.turn], state.sides[1 - before.turn]))
            lost.append(plays[0].equity - next(play.equity for play in plays if list(play.board) == played))
    return 1000 * sum(lost), len(lost)


def sage_board(board: Board) -> list[int]:
    return [
        board.rival[BAR],
        *(board.own[at] - board.rival[BAR - at] for at in range(1, BAR)),
        board.own[BAR],
    ]


def sage(args: Namespace) -> None:
    error_rate(f"checker play by bgsage, {args.analysed} cubeless games", sage_verdict, args.analysed, args)


def cube(args: Namespace) -> None:
    error_rate(
        f"the cube, {args.analysed} money games", partial(analyse_expert, STANDARD), args.analysed, args
    )
    error_rate(f"the cube, {args.matches} matches to 7", partial(analyse_expert, MATCH), args.matches, args)


def play_gnubg(batch: int) -> list[int]:
    """Our points in cubeless games, which each side starts in turn."""
    random, network, points = Random(batch), shipped(False), []

    def ours(board: Board, high: int, low: int) -> Board:
        plays = legal_plays(pack([board]), high, low, False)
        return unpack(plays[None, (evaluate(network, plays) @ FOR_POINTS).argmax()])[0]

    with gnubg.player() as theirs:
        for number in range(BATCH):
            board, dice = Board(START, START), random.sample(range(1, 7), 2)
            for turn in count(number):
                board = (theirs if turn % 2 else ours)(board, max(dice), min(dice))
                if board.own[OFF] == CHECKERS:
                    points.append(board.worth() * (-1) ** turn)
                    break
                board, dice = board.turned(), random.choices(range(1, 7), k=2)
    return points


def money(args: Namespace) -> None:
    points = [p for batch in each(play_gnubg, -(-args.games // BATCH), args.workers) for p in batch]
    print(f"both at 0 plies, against GNU Backgammon: {show(mean(points))} points a game in {len(points)}")


@cache
def leaflets_rival(earlier: Path | None) -> Network:
    """Release 0.1 had one network, for contact and races alike."""
    layers = earlier and lay_out(np.load(earlier), (INPUTS, 256, 64, OUTPUTS))
    standard = shipped(False)._replace(enter_on_one=True)
    return standard._replace(contact=layers, race=layers) if layers else standard


def leaflet_pair(earlier: Path | None, seed: int) -> float:
    """Our share of two games with the same dice, one from each side."""
    ours, theirs, desk = shipped(True), leaflets_rival(earlier), new_desk()
    return (
        float(2 + duel(ours, theirs, desk, FOR_WINS, seed)[0] - duel(theirs, ours, desk, FOR_WINS, seed)[0])
        / 4
    )


def leaflet(args: Namespace) -> None:
    score = match_score(list(each(partial(leaflet_pair, args.earlier), args.games // 2, args.workers)), 2)
    rival = args.earlier or "the standard one"
    print(f"the leaflet's network against {rival}: {score.percent()} of {args.games}")


def points_without_luck(game: Backgammon, players: list[str], number: int) -> float:
    """The first player's points, less the luck of every throw as the network sees it. Luck averages
    zero by its definition, so this has the same mean as the points, and far less scatter."""
    seat, luck = number % 2, 0.0
    network, aims = shipped(game == LEAFLET), FOR_POINTS if game.gammons else FOR_WINS
    outcomes = [outcome for outcome, _ in TWO_DICE]
    for before, state in pairwise(states_of(game, players[:: (-1) ** seat], number)):
        if before.phase == "rolling":
            worth = look_ahead(network, pack([before.board.turned()]), 1, aims)[0] @ aims
            surprise = worth[outcomes.index(str(state.last).removeprefix("* "))] - worth @ ROLL_CHANCES
            luck += before.cube * surprise * (1 if before.turn == seat else -1)
    assert state.result
    return state.result.scores[seat] - state.result.scores[1 - seat] - float(luck)


def levels(args: Namespace) -> None:
    for game in (LEAFLET, STANDARD):
        for lower, upper in pairwise(LEVELS):
            games = args.level_games * (1 if upper == "expert" else 4)
            points = mean(each(partial(points_without_luck, game, [upper, lower]), games, args.workers))
            print(f"{game.rules}: {upper} against {lower}: {show(points, 2)} points a game in {games}")


def steps(args: Namespace) -> None:
    """Each finer step against the one below, in matches to 7."""
    for lower, upper in pairwise(args.steps or bots.steps(MATCH)):
        score = arena(MATCH, upper, lower, args.step_matches, 1, workers=args.workers).score
        print(f"{upper} against {lower}: {score.percent()} of {args.step_matches} matches to 7")


def own_game(enter_on_one: bool, seed: int) -> tuple[int, int]:
    network = shipped(enter_on_one)
    worth, turns = duel(network, network, new_desk(), FOR_WINS if enter_on_one else FOR_POINTS, seed)
    return worth, turns


def openings(args: Namespace) -> None:
    """What the two networks show about the two games."""
    for outcome in (outcome for outcome, _ in TWO_DICE if outcome[0] != outcome[2]):
        box, club = (equities(game.start().apply(truhla.CHANCE, outcome), 3) for game in (LEAFLET, CUBELESS))
        best, usual = max(box, key=box.__getitem__), max(club, key=club.__getitem__)
        gain = (box[best] - box[usual]) / 2
        print(f"{outcome}: leaflet {best:12} standard {usual:12} {gain:+.1%} in the leaflet's game")
    for game in (LEAFLET, STANDARD):
        worth, turns = zip(*each(partial(own_game, game == LEAFLET), args.games, args.workers), strict=True)
        longest, draws = np.quantile(turns, 0.9), share(worth.count(0), args.games).percent()
        print(f"{game.rules}: {show(mean(turns), 1, '')} turns, a tenth over {longest:.0f}, draws {draws}")


def last_board(seed: int) -> Board | None:
    """Where a game of the network against itself is deadlocked, seen from the side that is not hit."""
    random, state = Random(seed), LEAFLET.start()
    while not state.result:
        seat = state.actors[0]
        if seat == truhla.CHANCE:
            outcomes, weights = zip(*state.outcomes(), strict=True)
            state = state.apply(seat, random.choices(outcomes, weights)[0])
        else:
            worth = equities(state, 0) if len(state.actions(seat)) > 1 else {state.actions(seat)[0]: 0.0}
            state = state.apply(seat, max(worth, key=worth.__getitem__))
    if state.result.reason != "deadlock":
        return None
    return state.board.turned() if state.board.own[BAR] else state.board


def deadlocks(args: Namespace) -> None:
    """Why the leaflet's game is drawn."""
    boards = [board for board in each(last_board, args.games, args.workers) if board]
    walled = sum(not board.own[BAR] and board.own[1] >= CHECKERS - 3 for board in boards)
    print(f"deadlocks: {len(boards)}, {share(len(boards), args.games).percent()}")
    print(
        f"{walled} with 12 or more checkers on point 1, the rest walled in, and the wall's owner on the bar"
    )


def rate(work: Callable[[], int]) -> Interval:
    """Five timings, by the clock as GNU Backgammon's are, of work that returns how much it did."""
    work()
    timings = []
    for _ in range(5):
        began = time.perf_counter()
        timings.append(work() / (time.perf_counter() - began))
    return mean(timings)


def open_spiel_games(games: int = 100) -> int:
    import pyspiel

    game, random = pyspiel.load_game("backgammon"), Random(0)
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
    return games


def engine_games(games: int = 5000) -> int:
    plays = room_for_plays()
    for seed in range(games):
        play_at_random(1, seed, False, plays)
    return games


def compare(what: str, ours: Interval, peer: str, theirs: Interval) -> None:
    figures = f"{show(ours, 0, '')}, {peer} {show(theirs, 0, '')}"
    print(f"{what} a second: {figures}: {ours.value / theirs.value:.1f} times")


def speed(args: Namespace) -> None:
    states = list(islice(rolls_to_play(CUBELESS, 0), 5000))
    plays = np.concatenate(
        [legal_plays(pack([state.board]), *dice_of(state), False).copy() for state in states]
    )
    # Shuffled, so that no position profits from being like the one before it.
    positions = np.random.default_rng(0).permutation(plays)
    theirs = mean([gnubg.evaluations_a_second() for _ in range(3)])
    compare("evaluations", rate(lambda: len(evaluate(shipped(False), positions))), "GNU Backgammon", theirs)
    compare("random games", rate(engine_games), "OpenSpiel", rate(open_spiel_games))
    seconds = []
    for state in states[::25]:
        began = time.perf_counter()
        LEVELS["expert"](CUBELESS, state.turn).weigh(state)
        seconds.append(time.perf_counter() - began)
    print(f"expert, {len(seconds)} plays: {np.mean(seconds):.3f} s on average, {max(seconds):.3f} s at most")


SECTIONS = {
    section.__name__: section
    for section in (
        legal,
        checkers,
        sage,
        cube,
        money,
        leaflet,
        levels,
        steps,
        openings,
        deadlocks,
        speed,
        rates,
        glances,
    )
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--positions", type=int, default=10_000, help="in `legal`")
    parser.add_argument("--analysed", type=int, default=50, help="games in `checkers` and `cube`")
    parser.add_argument("--matches", type=int, default=10, help="in `cube`")
    parser.add_argument(
        "--games", type=int, default=20_000, help="in `money`, `leaflet`, `openings`, `deadlocks`"
    )
    parser.add_argument(
        "--level-games", type=int, default=60, help="for the expert in `levels`; 4 times for others"
    )
    parser.add_argument("--steps", nargs="+", metavar="LEVEL", help="in `steps`; all by default")
    parser.add_argument("--step-matches", type=int, default=100, help="for each pair in `steps`")
    parser.add_argument("--earlier", type=Path, help="release 0.1's leaflet.npy, for `leaflet`")
    parser.add_argument("--files", type=Path, nargs="+", default=[], help="match files, for `rates`")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    if set(args.sections) - set(SECTIONS):
        parser.error(f"the sections are {', '.join(SECTIONS)}")
    cast(TextIOWrapper, sys.stdout).reconfigure(line_buffering=True)
    warm_up()
    for name in args.sections or SECTIONS:
        SECTIONS[name](args)


if __name__ == "__main__":
    main()
