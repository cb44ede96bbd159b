from itertools import islice

import pytest
from rich.text import Text

import truhla
from tests.support.steps import after, random_states
from truhla.registry import game_class
from truhla.terminal.screen import Screen, screen_for

TABLES = [(game, rules) for game in truhla.catalog() for rules in game_class(game).presets]


def bare(*lines):
    return [line.rstrip() for line in Text.from_markup("\n".join(lines)).plain.splitlines()]


def drawn(state, seat=0):
    return bare(*screen_for(state.game).picture(state.view(seat), seat))


@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_every_event_has_its_own_words_and_every_picture_fits_80_columns(game, rules, full):
    table = truhla.load(game, rules=rules)
    screen, plain = screen_for(table), screen_for(table)
    plain.__class__ = Screen
    for step, state in enumerate(islice(random_states(table.start(), 1), None if full else 600)):
        for event in state.events(0):
            assert not plain.narrate([event]) or screen.narrate([event]) != plain.narrate([event])
        if step % 25 == 0 or state.result:
            for view, seat in ((state.view(0), 0), (state.view(None), None), (state.open_view(), None)):
                assert max(map(len, bare(*screen.picture(view, seat)))) <= 80
    assert not state.result or state.result.reason in screen.endings


@pytest.mark.parametrize("track", [40, 56])
def test_the_horses_track_is_one_closed_ring_that_all_colours_share(track):
    game = truhla.load("horses", track=track)
    screen = screen_for(game)
    ring = [screen.cell(0, position) for position in range(1, track + 1)]
    assert len(set(ring)) == track
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in zip(ring, ring[1:] + ring[:1], strict=True))
    assert all(screen.cell(seat, 5) == ring[game.square(seat, 5)] for seat in range(4))


def test_a_draughts_player_has_their_own_side_at_the_bottom():
    state = truhla.load("draughts", rules="czech").position("W:WK29,30:B1,K4")
    assert drawn(state, 0)[7].split() == ["☆29", "○30", "31", "32"]
    assert drawn(state, 1)[7].split() == ["★", "4", "3", "2", "●", "1"]


def test_a_backgammon_board_is_numbered_from_the_side_that_looks():
    state = after(truhla.load("backgammon").start(), "* 3-1", "0 8/5 6/5")
    assert drawn(state, 0)[11].split() == list("●···○·|○○···●")
    assert drawn(state, 1)[1].split() == list("●···○·|○○···●")


def test_arch_warns_of_the_actions_that_would_tip_the_board():
    state = truhla.load("arch", tip=1).start()
    safe, warning = bare(screen_for(state.game).menu(state.view(0), state.actions(0)))
    assert safe == "place a8 b8 c8 d8 a9 b9 c9 d9"
    assert "tip the board: place a7" in warning


def test_the_fans_of_cheat_have_no_figures():
    state = next(state for state in random_states(truhla.load("cheat").start(), 1) if state.actors == (0,))
    assert drawn(state)[0].split() == ["Player", "2", "|" * 13]


def test_a_game_without_a_screen_shows_its_view_and_events_plainly():
    state = after(truhla.load("horses", players=2, pieces=1).start(), "0 roll", "* 6")
    screen = Screen(state.game, ["Eva", "Tom"])
    assert "horses: [[0], [0]]" in bare(*screen.picture(state.view(0), 0))
    assert bare(screen.narrate(state.events(0))) == ["Eva: roll, die 6."]


@pytest.mark.parametrize(
    ("game", "typed", "actions", "meant"),
    [
        ("horses", "12", ["enter", "move 12"], "move 12"),
        ("horses", "13", ["enter", "move 12"], "move 13"),
        ("horses", "roll", ["enter", "move 12"], "roll"),
        ("arch", "B8", ["place b8", "roll"], "place B8"),
        ("arch", "b8-b9", ["place b8", "roll"], "b8-b9"),
        ("cheat", "10h + 8d s", ["play TH+8D S"], "play 10h + 8d s"),
        ("cheat", "as", ["give 7H"], "give as"),
        ("kent", "10h ks", ["swap 7H KS", "gesture nod"], "swap 10h ks"),
        ("kent", "nod", ["swap 7H KS", "gesture nod"], "gesture nod"),
        ("coinche", "h", ["trump H", "pass"], "trump h"),
        ("coinche", "7h", ["trump H", "pass"], "7h"),
        ("patience", "3", ["turn 2", "swap 3 1"], "swap 3 1"),
        ("patience", "3 2", ["turn 2", "swap 3 1"], "swap 3 2"),
        ("patience", "2", ["turn 2", "swap 3 1"], "turn 2"),
    ],
)
def test_the_first_word_of_an_action_may_be_left_out(game, typed, actions, meant):
    assert screen_for(truhla.load(game)).in_full(typed, actions) == meant
