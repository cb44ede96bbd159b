"""How the bots behave in each game, as a person at the table would notice."""

from collections import Counter

import pytest

import truhla
from tests.support.cards import dealt, hands
from tests.support.steps import after
from truhla import Observation, bots
from truhla.bots.playout import playout
from truhla.games.arch.board import PIT_NAMED
from truhla.games.manille.engine.play import names

every_level = pytest.mark.parametrize("level", bots.LEVELS)


def watched(state, seat, *steps):
    events = []
    for step in steps:
        state = after(state, step)
        events += state.events(seat)
    return Observation.of(state, seat, events)


def answers(level, observation, times=10):
    made = (bots.create(observation.game, level, observation.seat, seed) for seed in range(times))
    return Counter(bot.act(observation) for bot in made)


def arch(own, enemy, **fields):
    marbles = tuple(frozenset(map(PIT_NAMED.get, side.split())) for side in (own, enemy))
    return truhla.load("arch").start().but(marbles=marbles, **fields)


@every_level
def test_in_arch_nobody_tips_the_board_while_there_is_another_move(level):
    state = arch("a15 b15 c13 d9", "a10 c10 d8 b9", pips=1)
    state = state.but(game=truhla.load("arch", tip=state.view(0)["tilt"]))
    assert not any(state.apply(0, action).result for action in answers(level, watched(state, 0)))


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_in_arch_the_fifth_marble_goes_home(level):
    state = arch("a15 b15 c15 a16 d14 a3 b3", "c3 d3 a8", pips=1)
    assert set(answers(level, watched(state, 0))) == {"d14-d15"}


@every_level
def test_in_arch_a_draw_is_accepted_when_lost_and_declined_at_the_start(level):
    losing = arch("a15 b15 c15 a16 d14 a3 b3", "c3 d3 a8")
    assert set(answers(level, watched(losing, 1, "0 offer draw"))) == {"accept"}
    assert set(answers(level, watched(arch("", ""), 1, "0 offer draw"))) == {"decline"}


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_in_manille_points_go_on_the_partners_trick_and_none_on_the_opponents(level):
    state = dealt(truhla.load("manille").start())
    state = state.but(
        trump="S",
        shown=None,
        hands=hands(
            "7C 8C 9C JC QC KC AC", "TC 7D 8D 9D JD QD KD", "AD TD 7S 8S 9S JS QS", "KH 9H KS AS TS AH QH JH"
        ),
    )
    partners = state.but(trick=("7H", "TH", "8H"))
    assert set(answers(level, watched(partners, 3), 3)) <= {"KH", "AH", "QH", "JH"}
    assert set(answers(level, watched(state.but(trick=("TH", "7H", "8H")), 3), 3)) == {"9H"}


def sampled_deals(observation):
    bot = bots.create(observation.game, "expert", observation.seat, 1)
    deals = bot.analysis(observation, per_point=0).deals
    return [list(map(names, deal)) for deal in deals.tolist()]


def test_in_coinche_a_named_suit_is_looked_for_in_the_declarers_hand():
    state = dealt(truhla.load("coinche").start())
    deals = sampled_deals(watched(state, 0, "3 trump H"))
    hearts = [sum(card[1] == "H" for deal in deals for card in deal[seat]) for seat in (1, 3)]
    assert hearts[1] > 1.3 * hearts[0]


@pytest.mark.parametrize("game_id", ["manille", "coinche"])
def test_every_sampled_deal_agrees_with_the_voids_the_failures_to_beat_and_the_shown_card(game_id):
    states = list(playout(truhla.load(game_id, deals=1), ["random"] * 4, 1))
    opening, now = states[-33], states[-15]
    steps = [state.last for state in states[-32:-14]]
    deals = sampled_deals(watched(opening, now.turn, *steps))
    assert len({str(deal) for deal in deals}) > 20
    for deal in deals[:50]:
        assert sorted(deal[now.turn]) == list(now.hands[now.turn])
        dealt_hands = [(*deal[seat], *set(opening.hands[seat]) - set(now.hands[seat])) for seat in range(4)]
        assert after(opening.but(hands=hands(*map(" ".join, dealt_hands))), *steps).taken == now.taken
        assert now.shown in (None, *dealt_hands[now.dealer])


@every_level
def test_in_cheat_a_slipped_card_is_noticed_as_often_as_attention_allows_and_never_imagined(level):
    state = dealt(truhla.load("cheat").start())
    attention = bots.create(state.game, level, 1).attention
    noticed = answers(level, watched(state, 1, "0 play 2C+3C C"), 400)["extra"] / 400
    assert noticed == pytest.approx(attention, abs=0.07)
    assert "extra" not in answers(level, watched(state, 1, "0 play 2C C"), 50)


@every_level
def test_in_cheat_a_last_card_is_always_called(level):
    state = dealt(truhla.load("cheat").start())
    state = state.but(hands=(("2C",), *state.hands[1:]))
    assert set(answers(level, watched(state, 1, "0 play 2C C"))) == {"cheat"}


def test_in_cheat_the_expert_remembers_who_took_its_cards():
    game = truhla.load("cheat")
    deal = [f"* {card}" for card in game.start().stock]

    def suspicion(*steps):
        observation = watched(game.start(), 0, *deal, *steps, "2 pass", "3 pass")
        bot = bots.create(game, "expert", 0, 1)
        bot.act(observation)
        return bot.memory.holding(1)["C"][0]

    # Seat 0 is dealt every club, so seat 1 has one only if it took the pile.
    assert suspicion("0 play 2C C", "1 pass", "2 pass", "3 pass", "1 play 2D") > 0.9
    round_trip = ["2 play 2H H", "3 cheat", "0 play 3C C", "1 pass", "2 pass", "3 pass", "1 play 2D"]
    assert suspicion("0 play 2C C", "1 cheat", *round_trip) < 0.1


def kent(first):
    return dealt(after(truhla.load("kent").start(), "0 signal wink", "1 signal yawn"), first)


NO_KENT = "7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC QC KC AC"
KENT_FOR_0 = "AC 7D 7H 7S AD 8D 8H 8S AH 9D 9H 9S AS TD TH TS JC QC KC 7C"


@every_level
def test_in_kent_a_bot_signs_its_kent_and_calls_its_partners(level):
    assert set(answers(level, watched(kent(KENT_FOR_0), 0))) == {"gesture wink"}
    assert set(answers(level, watched(kent(NO_KENT), 2, "0 gesture wink"))) == {"kent"}
    assert set(answers(level, watched(kent(KENT_FOR_0), 0, "2 gesture wink"))) == {"double"}
    assert "kent" not in answers(level, watched(kent(NO_KENT), 2, "0 gesture nod", "1 gesture wink"))
    assert "kent" not in answers(level, watched(kent(NO_KENT), 2, "0 gesture wink", "0 swap 7C JC"))


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_in_kent_a_bot_stops_an_opponent_who_takes_three_of_a_rank_and_gestures(level):
    state = kent("AC 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS AD AH AS JC")
    steps = ["0 swap 8C AD", "0 swap 9C AH", "0 swap TC AS", "0 gesture wink"]
    assert set(answers(level, watched(state, 1, *steps))) == {"stop"}


@every_level
@pytest.mark.parametrize("first", [NO_KENT, KENT_FOR_0])
def test_in_kent_bots_fall_quiet_and_are_done_while_a_person_thinks(level, first):
    state, steps = kent(first), []
    for turn in range(120):
        seat = (0, 1, 3)[turn % 3]
        bot = bots.create(state.game, level, seat, turn)
        bot.suspects = lambda *_: False  # a stop would end the deal
        action = bot.act(watched(state, seat, *steps))
        steps += [f"{seat} {action}"] if action else []
        assert not action or turn < 45
    assert after(state, *steps).done == (0, 1, 3)


def test_in_kent_bots_make_decoys_but_never_their_own_sign_without_a_kent():
    gestures = Counter()
    for state in playout(truhla.load("kent"), ["expert", "hard", "medium", "easy"], 1):
        for event in state.events(None):
            if event["type"] == "gesture":
                has_kent = len({card[0] for card in state.hands[event["seat"]]}) == 1
                gestures[has_kent, event["sign"] == state.signs[event["seat"] % 2]] += 1
    assert set(gestures) == {(True, True), (False, False)}


def test_in_kent_a_stronger_bot_is_quicker_but_none_is_quicker_than_a_person():
    game = truhla.load("kent")
    times = [[bots.create(game, level, 0, seed).reaction() for seed in range(50)] for level in bots.LEVELS]
    assert sorted(times, key=sum, reverse=True) == times
    assert min(times[-1]) >= 1
