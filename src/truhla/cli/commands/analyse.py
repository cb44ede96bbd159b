"""`truhla analyse`."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from truhla.cli.arguments import AsJson, GameId, Options, PlayerCount, Rules, chosen_game
from truhla.core.errors import OptionError
from truhla.core.game import Game
from truhla.core.state import Json, State
from truhla.records import record
from truhla.terminal.output import complain

if TYPE_CHECKING:
    from truhla.bots.analysis import Candidate, CubeVerdict, Odds, Rollout

VERDICTS = {
    "no_double": "No {0}, take",
    "double_take": "{1}, take",
    "double_drop": "{1}, drop",
    "too_good": "Too good to {0}, drop",
}


def command(
    game: GameId,
    position: Annotated[
        str | None, typer.Option(help="In the game's notation. Without it, the start.")
    ] = None,
    rules: Rules = None,
    options: Options = None,
    players: PlayerCount = None,
    effort: Annotated[int | None, typer.Option(min=0, max=3, help="From 0, a glance, to 3.")] = None,
    count: Annotated[int, typer.Option(min=1, max=10, help="How many candidates to show.")] = 4,
    rollout: Annotated[int, typer.Option(min=0, metavar="GAMES", help="Play the candidates out.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Show the best moves in a position."""
    from truhla.desk.analysis import analyse
    from truhla.desk.positions import ids_of
    from truhla.terminal.paints import new_console, plain
    from truhla.terminal.screen import screen_for

    chosen = chosen_game(game, players, rules, options)
    state = chosen.start() if position is None else _pasted(position, chosen, bool(rules))
    begun: Json = {**record(state.game, []), "position": position}
    found = analyse(begun, effort=effort, count=count)
    rolled = (
        _rolled_out(begun, [each["action"] for each in found["candidates"]], rollout) if rollout else None
    )
    if as_json:
        print(json.dumps({**found, **({"rollout": rolled} if rolled else {})}))
        return
    screen, seat = screen_for(state.game), found["seat"]
    lines = [*screen.picture(state.view(seat), seat), *(plain(each["text"]) for each in ids_of(state)), ""]
    if seat is None:
        lines.append(", ".join(f"{screen.who(n)} {each:.1%}" for n, each in enumerate(found["chances"])))
    else:
        lines.append(f"{screen.who(seat)} to play ({plain(state.game.rules)}), {found['depth']} plies ahead:")
        lines += map(plain, _table(found["candidates"], found.get("cube")))
    if rolled:
        lines += ["", f"Rolled out in {rolled['games']} games:"]
        lines += map(plain, _table(rolled["candidates"], rolled.get("cube")))
    new_console().print("\n".join(lines), soft_wrap=True)


def _pasted(text: str, game: Game, keeps_rules: bool) -> State:
    from truhla.desk.positions import oddities, pasted

    usual = type(game)(rules=game.rules).options
    changed = {name: value for name, value in game.options.items() if value != usual[name]}
    state = pasted(text, game.id, game.rules if keeps_rules else None, changed)
    if state.result:
        raise OptionError("the game is already over in that position")
    for each in oddities(state, text):
        complain(f"warning: {each}")
    return state


def _rolled_out(begun: Json, actions: list[str], games: int) -> "Rollout":
    from truhla.cli.progress import progress
    from truhla.desk.analysis import roll_out

    with progress("Rolling out") as report:
        rolled = roll_out(begun, actions=actions)
        while rolled["games"] < games:
            report(rolled["games"], games)
            rolled = roll_out(begun, actions=actions, earlier=dict(rolled))
    return rolled


def _table(candidates: "list[Candidate]", cube: "CubeVerdict | None") -> Iterator[str]:
    width = max(len(each["action"]) for each in candidates)
    for number, each in enumerate(candidates, 1):
        cells = [f"{number:>2}. {each['action']:<{width}}", f"{each['chances']:6.1%}"]
        if "equity" in each:
            error = f" ±{each['error']:.3f}" if "error" in each else ""
            cells += [f"equity {each['equity']:+.3f}{error}", _gammons(each["odds"])]
        if "ends_in" in each:
            cells.append(f"{'wins' if each['chances'] > 0.5 else 'loses'} in {each['ends_in']} plies")
        elif "score" in each:
            cells.append(f"{each['score']:+.2f}")
        yield "  ".join([*cells, " ".join(step.partition(" ")[2] for step in each["line"][1:])]).rstrip()
    if cube:
        word = "redouble" if cube["redouble"] else "double"
        yield "No {0} {no_double:+.3f}; {0}, take {take:+.3f}; {0}, drop {drop:+.3f}".format(word, **cube)
        yield VERDICTS[cube["verdict"]].format(word, word.title()) + "."


def _gammons(odds: "Odds") -> str:
    return f"gammons {odds['gammon']:5.1%} won, {odds['lose_gammon']:5.1%} lost"
