import subprocess
import sys
from importlib import import_module

import pytest

import truhla
from truhla import bots
from truhla.bots.analysis import ANALYST
from truhla.bots.coach import JUDGE
from truhla.bots.reasons import REASONS
from truhla.cli.app import COMMANDS
from truhla.cli.commands.train import TRAINING
from truhla.core.codebook import ENCODED
from truhla.core.parts import KINDS, Parts
from truhla.desk.positions import EDITOR
from truhla.formats import FORMATS
from truhla.lab.odds import ODDS
from truhla.lab.vector.compiled import BATCH
from truhla.lessons.course import LESSON
from truhla.registry import game_class, game_classes
from truhla.terminal.screen import TERMINAL

PARTS = (bots.BOTS, JUDGE, bots.ENGINE, ENCODED, LESSON, BATCH, TERMINAL, ODDS, TRAINING, FORMATS, COMMANDS)
PARTS += (REASONS, ANALYST, EDITOR)
OWN_BOTS = "from truhla.bots import Bot\nclass Own(Bot): ...\nLEVELS = {'easy': Own}\n"


@pytest.fixture
def plug_in(tmp_path, monkeypatch, request):
    """Writes a package whose game builds on Manille, with a line in its class, and other modules."""

    def write(body="", **modules):
        package = tmp_path / request.node.originalname
        package.mkdir()
        rules = (
            "from truhla.core.parts import Parts\nfrom truhla.registry import game_class\n"
            f"class Mine(game_class('manille')):\n    id = 'mine'\n    {body}\n"
        )
        for name, source in {"__init__": "", "rules": rules, **modules}.items():
            (package / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        return import_module(f"{package.name}.rules").Mine

    return write


def test_every_declared_part_meets_its_protocol():
    assert tuple(part.kind for part in PARTS) == KINDS
    for game in game_classes():
        assert ENCODED.is_in(game)
        assert all(part.of(game, name) for part in PARTS for name in part.names(game))


def test_a_subclass_inherits_the_engine_and_the_review(plug_in):
    mine = plug_in()
    assert type(bots.create(mine(), "expert", 0)) is type(bots.create(truhla.load("manille"), "expert", 0))
    assert mine.reviewed
    assert JUDGE.of(mine) is JUDGE.of(game_class("manille"))


def test_a_subclass_replaces_one_part_and_drops_another(plug_in):
    mine = plug_in("parts = Parts(bots='.players', judge=None)", players=OWN_BOTS)
    assert type(bots.create(mine(), "easy", 0)).__name__ == "Own"
    assert (mine.reviewed, JUDGE.of(mine), ENCODED.is_in(mine)) == (False, None, True)


def test_bots_that_lie_beside_the_rules_need_no_declaration(plug_in):
    mine = plug_in(bots=OWN_BOTS)
    assert type(bots.create(mine(), "easy", 0)).__name__ == "Own"
    assert JUDGE.of(mine) is JUDGE.of(game_class("manille"))


def test_a_misspelt_part_is_an_error():
    with pytest.raises(TypeError, match="no part 'bot'; the parts are bots, judge"):
        Parts(bot=".bots")


def test_a_part_that_is_missing_or_unfit_is_named(plug_in):
    mine = plug_in("parts = Parts(bots='.nowhere', judge='.players')", players=OWN_BOTS)
    with pytest.raises(truhla.OptionError, match=r"bots is declared as \S+nowhere, which does not exist"):
        bots.create(mine(), "easy", 0)
    with pytest.raises(truhla.OptionError, match="players, which lacks what Judge asks for"):
        JUDGE.of(mine)


def test_asking_what_a_game_has_loads_no_engine():
    script = """
import sys
from truhla import bots, formats, registry
for game in registry.game_classes():
    bots.BOTS.is_in(game), bots.ENGINE.is_in(game), formats.names_for(game.id), game.reviewed
print(sorted(name for name in sys.modules if name in ("numpy", "numba") or ".engine" in name))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
