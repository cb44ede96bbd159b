import pytest

import truhla
from tests.games.draughts.support import MIXES, mix_id
from tests.support.steps import random_states
from truhla import formats
from truhla.games.draughts import pdn

STEPS = ["0 32-28", "1 19-23", "0 28x19", "1 14x23", "0 37-32", "1 10-14"]
CLUB = """[Event "Přebor \\"Žižkova\\""]
[Date "2024.03.09"]
[White "Dvořák, Jiří"]
[Black "Šťastná, Věra"]
[Result "2-0"]
[GameType "20,W,10,10,N2,0"]

{Začátek} 1. 32-28 19-23!? (1... 18-23 {solid} 2. 33-29 (2. 38-32 $1)) 2. 28x19
14x23 $2 3. 37-32 10-14 2-0
"""
#: 4x15 takes 32 by one route, and 37 by the other.
FORK = '[FEN "W:WK4:B13,20,32,37"]\n'


def games(text, rules=None):
    return list(pdn.read(text, rules))


def one(text, rules=None):
    (game,) = games(text, rules)
    assert isinstance(game, dict), game
    return game


def complaint(text, rules=None):
    (error,) = games(text, rules)
    assert isinstance(error, truhla.RecordError)
    return str(error)


def test_a_game_keeps_its_names_date_tags_comments_and_variations():
    assert one(CLUB) == truhla.record(
        truhla.load("draughts", rules="international"),
        STEPS,
        names=["Dvořák, Jiří", "Šťastná, Věra"],
        date="2024-03-09",
        tags={"Event": 'Přebor "Žižkova"', "Result": "2-0"},
        notes=[
            {"step": 0, "comment": "Začátek"},
            {"step": 2, "glyph": "!?"},
            {"step": 2, "variation": "1... 18-23 {solid} 2. 33-29 (2. 38-32 $1)"},
            {"step": 4, "glyph": "$2"},
        ],
    )


def test_it_is_written_as_pdn_3():
    assert pdn.write([one(CLUB)]) == (
        '[Event "Přebor \\"Žižkova\\""]\n[Site "?"]\n[Date "2024.03.09"]\n[Round "?"]\n'
        '[White "Dvořák, Jiří"]\n[Black "Šťastná, Věra"]\n[Result "2-0"]\n[GameType "20"]\n\n'
        "{Začátek} 1. 32-28 19-23!? (1... 18-23 {solid} 2. 33-29 (2. 38-32 $1)) 2. 28x19\n"
        "14x23 $2 3. 37-32 10-14 *\n"
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert list(formats.read(CLUB.replace("\n", line_end).encode(encoding))) == [one(CLUB)]


@pytest.mark.parametrize(
    "text",
    [
        "1.32-28 19-23 2.28x19 14x23 3.37-32 10-14",
        "32-28 19-23 28x19 14x23 37-32 10-14 *",
        "01. 32 - 28 19- 23 02. 28 x 19 14X23 03. 37–32 10-\n14 1/2-1/2",
        "1. 32-28 1. ... 19-23 2. 28:19 2… 14-23 3. 37-32(!) 10-14?? +- 0-2",
        "% a remark\n1. 32-28* 19-23 ; another\n2. 28x19 14x23 3. 37-32 10-14 4. ... 1-1",
        'Round 1 - 2024, board 3\n\n[Result "4-6"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4-6\n',
        '[FEN "W:W31-50:B1-20."]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 2-0 *',
        '/FEN "W:B1-20:W31-50"/ 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 ½-½',
        '[Site "C:\\"] [Event "a "b" c"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14',
    ],
)
def test_the_ways_in_which_real_files_write_moves_are_understood(text):
    assert pdn.recognises(text)
    assert one(text)["steps"] == STEPS


def test_leading_zeros_are_dropped():
    assert one('[FEN "B:W50:B1"] 01... 01-06')["steps"] == ["1 1-6"]


def test_games_are_parted_by_results_or_by_tags():
    found = games('1. 32-28 1-0 1. 33-28 * [White "A"] 1. 31-27 [White "B"]\n\n[White "C"] 1. 0-1 {forfeit}')
    assert [(game["steps"], game.get("names"), game.get("tags")) for game in found] == [
        (["0 32-28"], None, {"Result": "1-0"}),
        (["0 33-28"], None, None),
        (["0 31-27"], ["A", ""], None),
        ([], ["B", ""], None),
        ([], ["C", ""], {"Result": "0-1"}),
    ]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("1. 32-28 19-23", "international"),
        ("1. c3-d4 f6e5 2. d4:f6", "czech"),
        ("1. 22-18 11-15", "czech"),
        ('[FEN "W:W32,35:B17,27,30"] 1. 35x24', "leaflet"),
        ('[GameType "29"] 1. 22-18', "czech"),
    ],
)
def test_the_rules_are_inferred_from_the_moves(text, rules):
    assert one(text)["rules"] == rules


def test_the_rules_can_be_named():
    assert (
        one("1. 32-28", "leaflet")["rules"]
        == one('[GameType "20"] 1. 32-28', "leaflet")["rules"]
        == "leaflet"
    )
    assert one('[GameType "20"] 1. 32-28', "czech")["rules"] == "international"
    with pytest.raises(truhla.OptionError, match="no rules 'russian'"):
        games("1. 32-28", "russian")


def test_a_forfeit_has_the_rules_of_the_game_before_it():
    assert [game["rules"] for game in games('1. c3-d4 * [White "A"] 1. 1-0')] == ["czech", "czech"]


def test_later_moves_settle_an_ambiguous_capture():
    assert one(FORK + "1. 4x15 37-41")["steps"][0] == "0 4x27x38x15"
    assert one(FORK + "1. 4x15 32-37")["steps"][0] == "0 4x31x42x15"


def test_some_of_the_landings_are_enough():
    assert one(FORK + "1. 4x42x15")["steps"] == ["0 4x31x42x15"]


def test_a_full_spelling_is_preferred_unless_later_moves_rule_it_out():
    ring = '[FEN "W:W38:B1,22,23,32,33,42"] [TruhlaRules "leaflet"] 1. 38x47 1-6'
    assert one(ring)["steps"][0] == "0 38x47"
    assert one(f"{ring} 2. 47-42 6-11 3. 42-38 11-16 4. 38-33")["steps"][0] == "0 38x27x18x29x38x47"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FORK + "1. 4x15", "game 1, move 1 (line 2): 4x15 is ambiguous: it may be 4x27x38x15 or 4x31x42x15"),
        (
            '[GameType "20"]\n1. 32-28 19-23\n2. 31-27',
            "game 1, move 2 (line 3): 31-27 is not legal, because White must capture (28x19)",
        ),
        (
            "1. c3-d4 f6-e5 2. a3-b4",
            "game 1, move 2 (line 1): a3-b4 is not legal in any of our presets; "
            "in czech, White must capture (d4xf6)",
        ),
        ("11-15 24-20", "move 1 (line 1): 11-15 is not legal in any of our presets"),
        ("1. 32-58", "the board has no square 58"),
        ('[FEN "W:W28:B23"] 1. 28x19 1-6', "the game is over: Black has no move"),
        ('[GameType "40"] 1. 32-28', "game 1 (line 1): this is Frisian draughts (GameType '40')"),
        ('[GameType "20,W,12,12,N2,0"]', "names a board that Truhla does not play on"),
        ('[FEN "W:W31:B31"] *', "two pieces on 31"),
        ('[TruhlaRules "leaflet size=9"] *', "size must be 10 or 8"),
        ("1. 32-28\nNf3", "game 1 (line 2): 'Nf3' is not a move"),
        ("1. 32-28 {oh", "never closed"),
        pytest.param(
            f'[Event "{"x" * 10_001}"]', "a tag is over the limit of 10,000 characters", id="long tag"
        ),
        ("1. 32-28\n(1. 33-28", "(line 2): a variation is opened with ( and never closed"),
        ("1. 32-28 )", "closes no variation"),
        ('1. 32-28 /FEN "W:W31:B1"/', "a new position in the middle"),
    ],
)
def test_a_bad_game_is_reported_with_its_place_and_cause(text, message):
    assert message in complaint(text)


@pytest.mark.parametrize("bad", ["1. 32-23 *", "1. 32-28 {oh", "1. 32-28 (1. 33-28", "1. what"])
def test_the_other_games_of_a_file_are_still_read(bad):
    first, error, last = games(f'{CLUB}\n[Event "bad"]\n{bad}\n\n{CLUB}')
    assert first == last == one(CLUB)
    assert str(error).startswith("game 2")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("1. 32-28 " + "(" * 10**6, "100"),
        ("1. 32-28 " + "{} " * 10**6, "50,000"),
        ("1. 32-28 * " * 20_001, "20,000"),
        ('[Event "x"]\n1. 32-28 *\n' * 20_002, "20,000"),
        ('[Event "x"]\n' + '[a "' * 10**6, "1,000,000 characters"),
        ('[Event "' + '\\"' * 10**6 + '"]', "1,000,000 characters"),
        ("1. 32-28 " + "(" * 99 + "{" + "a " * 10**6 + "}" + ")" * 99, "1,000,000 characters"),
    ],
    ids=["nesting", "signs", "bare games", "games", "open tags", "escapes", "deep comment"],
)
def test_a_file_past_a_limit_is_refused(text, limit):
    with pytest.raises(truhla.RecordError, match=f"limit of {limit}"):
        games(text)


def test_games_are_read_as_they_are_asked_for():
    read = pdn.read(CLUB * 2 + "(" * 101)
    assert next(read) == one(CLUB)
    with pytest.raises(truhla.RecordError, match="nested deeper"):
        list(read)


def test_a_move_is_found_among_thousands_of_routes():
    fen = "W:WK1,K4,K6,K15,K45,K46,K48,K50:BK11,K12,K13,K14,K21,K24,K28,K31,K34,K38,K41,K44"
    start = truhla.load("draughts").position(fen)
    assert len(start.routes) == 2379
    for move in start.routes[::100]:
        assert one(f'[FEN "{fen}"] 1. {move}', "leaflet")["steps"] == [start.apply(0, str(move)).last]


def test_moves_played_after_a_draw_by_the_rules_are_kept_as_a_comment():
    game = one('[FEN "W:WK47,35:BK3,6"] ' + "47-42 3-8 42-47 8-3 " * 2 + "35-30 6-11")
    assert truhla.replay(game).result.reason == "repetition"
    assert game["notes"] == [{"step": 8, "comment": "Drawn here by the rules. Play went on: 35-30 6-11"}]


@pytest.mark.parametrize("game", MIXES, ids=mix_id)
def test_random_games_come_back_from_pdn_with_any_options(game):
    records = [
        truhla.record(game, (state.last for state in random_states(game.start(), seed))) for seed in range(4)
    ]
    for record, back in zip(records, games(pdn.write(records)), strict=True):
        assert (back["steps"], back["options"]) == (record["steps"], record["options"])


def test_a_capture_is_written_short_unless_that_is_ambiguous():
    assert pdn.write([one('[FEN "W:W28:B14,23"] 1. 28x19x10')]).endswith("1. 28x10 *\n")
    assert pdn.write([one(FORK + "1. 4x42x15")]).endswith("1. 4x31x42x15 *\n")


def test_czech_games_are_written_with_names_of_squares_and_courtesies_become_the_result():
    steps = ["0 offer draw", "1 decline", "0 22-18", "1 resign"]
    text = pdn.write([truhla.record(truhla.load("draughts", rules="czech"), steps)])
    assert text.endswith('[Result "1-0"]\n[GameType "29"]\n\n1. c3-d4 *\n')


def test_peoples_text_stays_text():
    name, words = 'A"]\n[FEN "W:W31:B1\\', "} 19-23 { ) *"
    notes = [{"step": 1, kind: words} for kind in ("comment", "variation", "glyph")] + ["junk", {"step": "x"}]
    extra = {"names": [name, None], "tags": {'x"]': "y", "FEN": "W:W31:B1"}, "notes": notes}
    back = one(pdn.write([truhla.record(truhla.load("draughts"), ["0 32-28"], **extra)]))
    assert (back["steps"], back["names"]) == (["0 32-28"], [name.replace("\n", " "), ""])
    assert back["notes"] == [{"step": 1, "comment": ") 19-23 ( ) *"}] * 3
    assert back.keys().isdisjoint({"position", "tags"})
