import truhla
from tests.games.manille.claims import CLAIMS
from tests.support.reasons import hold_to


def test_every_reason_is_true_of_its_card(full):
    hold_to(CLAIMS, [truhla.load("manille")], full)
