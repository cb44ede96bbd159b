"""How boldly the search prunes. `python -m benchmarks.draughts sprt` tries other values against these."""

from typing import NamedTuple

from truhla.games.draughts.engine.workspace import Workspace


class Tuning(NamedTuple):
    #: From this depth on, a shallow search that clears beta by a margin is trusted.
    probe_from: int = 3
    #: That margin, and what it grows by for each ply.
    probe_margin: int = 0
    probe_slope: int = 10
    #: How many threats are answered beyond the horizon.
    threats: int = 0
    #: The network is asked only where the patterns' score lies this near to the search's window.
    doubt: int = 80

    def install(self, space: Workspace) -> None:
        space.probe_from, space.threats, space.doubt = self.probe_from, self.threats, self.doubt
        space.probe_margin, space.probe_slope = self.probe_margin, self.probe_slope
