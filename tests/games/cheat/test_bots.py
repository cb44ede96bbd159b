import truhla
from truhla.bots.playout import playout


def test_two_medium_bots_end_their_game_long_before_the_limit():
    game = truhla.load("cheat", players=2)
    ends = [list(playout(game, ["medium", "medium"], seed))[-1] for seed in range(20)]
    assert {end.result.reason for end in ends} == {"no_cards"}
    assert max(end.plays for end in ends) < 250
