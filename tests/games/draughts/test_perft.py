import json

import pytest

from tests.support.terminal import refused, truhla_command


def test_perft_prints_the_count_for_the_leaflets_rules():
    assert truhla_command("perft", "5").out == "27132\n"


def test_a_deep_count_is_the_sum_of_its_branches():
    told = json.loads(truhla_command("perft", "9", "--rules", "czech", "--json").out)
    assert (told["nodes"], told["depth"], told["rules"]) == (3963671, 9, "czech")


@pytest.mark.parametrize(("depth", "nodes"), [("0", "1\n"), ("1", "1\n"), ("2", "0\n"), ("9", "0\n")])
def test_it_counts_from_a_fen_to_the_end_of_the_game(depth, nodes):
    assert truhla_command("perft", depth, "--fen", "W:W28:B23").out == nodes


def test_bad_input_is_refused():
    assert "from 0 to 30" in refused("perft", "31")
    assert "not a position" in refused("perft", "3", "--fen", "nonsense")
    assert "no rules 'polish'" in refused("perft", "3", "--rules", "polish")
