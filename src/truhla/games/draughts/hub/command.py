"""`truhla hub`."""

import gc
import io
import sys

from truhla.cli.arguments import Options, Rules, chosen_game


def command(rules: Rules = None, options: Options = None) -> None:
    """Be a draughts engine for a program that speaks the Hub protocol.

    The rules are international, unless --rules or the other program chooses others.
    """
    from truhla.games.draughts.hub.session import Session
    from truhla.games.draughts.rules import Draughts

    game = chosen_game("draughts", None, rules or "international", options)
    assert isinstance(game, Draughts)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    gc.freeze()  # a full collection of Numba's objects would be felt on a short clock
    Session(game, lambda line: print(line, flush=True)).run(sys.stdin)
