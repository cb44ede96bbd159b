import re
import subprocess
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

import truhla
from tools.environment import ROOT
from truhla import rulebook
from truhla.core.options import Number
from truhla.core.passages import fitted
from truhla.registry import game_class, web_folder

FOLDER = web_folder("horses") / "rulebook"
every_page = pytest.mark.parametrize(
    ("game", "language"), [(game, language) for game in truhla.catalog() for language in ("en", "cs")]
)


def written(game, language):
    return (FOLDER / f"{game}.{language}.md").read_text("utf-8")


@every_page
def test_a_page_opens_with_the_games_name_and_three_sentences(game, language):
    title, opening = rulebook.markdown(game, language).split("\n\n")[:2]
    assert title == f"# {game_class(game).name.of(language)}"
    assert len(re.findall(r"[.!?](?: |$)", opening)) == 3


@every_page
def test_a_page_names_every_preset_and_option_and_only_values_that_are_allowed(game, language):
    kind, page = game_class(game), written(game, language)
    assert set(re.findall(r"[`{](\w+)[`=!]", page)) >= {*kind.declared(), *list(kind.presets)[1:]}
    for name, value in re.findall(r"`(\w+)=(\w+)`", page):
        kind.option(name).parse(value)


@every_page
def test_a_page_has_a_described_picture(game, language):
    pictures = re.findall(r'<img src="static/rulebook/(.*?)" alt="(.*?)"', rulebook.html(game, language))
    assert pictures
    assert all(description or "square-" in source for source, description in pictures)


@pytest.mark.parametrize("picture", sorted(FOLDER.glob("pictures/*.svg")), ids=lambda path: path.stem)
def test_a_picture_needs_no_translation_and_no_styles(picture):
    elements = list(ElementTree.parse(picture).iter())
    assert not any("style" in each.attrib or each.tag.endswith("style") for each in elements)
    assert not any(re.search(r"[^\W\d]{2}", each.text or "") for each in elements)


def test_the_tables_come_from_the_declarations():
    page = rulebook.markdown("horses", "cs")
    assert "| `pieces` | Počet koníků na hráče | 1–4 | `4` |" in page
    assert "| `track=40`, `stable=4`, `jumping=true` |" in page


def test_a_plug_in_falls_back_on_english_and_then_on_its_tagline(tmp_path, monkeypatch):
    monkeypatch.setattr(rulebook, "web_folder", lambda _: tmp_path)
    assert rulebook.markdown("war", "cs").startswith("# Vojna\n\nVyšší karta bere.")
    (tmp_path / "rulebook").mkdir()
    (tmp_path / "rulebook/war.en.md").write_text("<script>alert(1)</script>")
    assert rulebook.html("war", "cs").startswith("<p>&lt;script&gt;")


def setups(game):
    """Every mix of the choices and switches, with the numbers as usual; then each number at its ends."""
    declared = game_class(game).declared()
    numbers = {name: option for name, option in declared.items() if isinstance(option, Number)}
    values = {
        name: getattr(declared[name], "labels", (False, True)) for name in declared if name not in numbers
    }
    yield from (dict(zip(values, mix, strict=True)) for mix in product(*values.values()))
    for preset, (name, option) in product(game_class(game).presets, numbers.items()):
        for value in (option.low, option.high):
            yield {**truhla.load(game, rules=preset).options, name: value}


def marks(html):
    return {mark for found in re.findall(r'data-marks="(.*?)"', html) for mark in found.split()}


@pytest.mark.parametrize("game", truhla.catalog())
def test_every_setup_has_a_finished_page_with_its_pictures_and_the_same_marks_in_both_languages(game):
    for options in setups(game):
        english, czech = (rulebook.html(game, language, None, options) for language in ("en", "cs"))
        assert not re.search(r"[{}]| \| |\*\*", english + czech), options
        assert marks(english) == marks(czech) >= {"reminder", "game_over", "not_your_turn"}
        pictures = [re.findall(r'src="static/rulebook/(.*?)"', page) for page in (english, czech)]
        assert pictures[0] == pictures[1]
        assert all((FOLDER / source).is_file() for source in pictures[0])
        assert english.count("<li>") == czech.count("<li>")


@every_page
def test_each_option_that_changes_the_game_is_among_the_differences(game, language):
    def differences(options):
        sections = rulebook.html(game, language, None, options).split("<section>")
        return next((section for section in sections if "differences" in marks(section)), None)

    usual = truhla.load(game).options
    changes = {
        change for options in setups(game) for change in options.items() if change not in usual.items()
    }
    lists = [differences(dict([change])) for change in changes]
    assert differences({}) is None
    assert None not in lists
    assert len(set(lists)) == len(changes)


@pytest.mark.parametrize("game", truhla.catalog())
def test_each_refusal_that_the_referee_gives_has_its_paragraph(game):
    for preset in game_class(game).presets:
        random, tried, refused = Random(1), set(), set()
        state = truhla.load(game, rules=preset).start()
        for _ in range(150):
            if state.result:
                break
            seat = random.choice(state.actors)
            if seat == truhla.CHANCE:
                state = state.apply(seat, random.choice(state.outcomes())[0])
                continue
            tried |= set(state.actions(seat)[:5])
            for action, actor in product(random.sample(sorted(tried), min(8, len(tried))), {0, seat}):
                try:
                    state.apply(actor, action)
                except truhla.IllegalAction as error:
                    refused.add(error.code)
            state = state.apply(seat, random.choice(state.actions(seat)))
        assert refused
        assert refused - marks(rulebook.html(game, "en", preset)) == set(), preset


def test_czech_draughts_has_its_own_board_and_rules():
    page = rulebook.markdown("draughts", "en", "czech")
    assert "draughts-8.svg" in page
    assert "- Men capture only forward." in page
    assert "forward or backward" not in page
    assert "{#" not in page


def test_a_page_without_its_own_list_gets_the_differences_from_the_declarations(tmp_path, monkeypatch):
    monkeypatch.setattr(rulebook, "web_folder", lambda _: tmp_path)
    assert "- Horses may pass one another: **yes** (usually no)" in rulebook.markdown("horses", "en", "czech")


def test_a_slip_in_a_condition_is_an_error_and_other_braces_stay():
    game = truhla.load("draughts")
    assert fitted("{a} {b=1: c}\n{size=8} gone\n{size!=8} kept", game) == "{a} {b=1: c}\nkept"
    with pytest.raises(truhla.OptionError):
        fitted("{size=9} hidden", game)


def test_the_boards_are_as_the_page_draws_them(tmp_path):
    subprocess.run(["node", ROOT / "tools/rulebook-pictures.js", tmp_path], check=True)
    drawn = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert len(drawn) > 10
    assert [name for name in drawn if drawn[name] != (FOLDER / "pictures" / name).read_text()] == []
