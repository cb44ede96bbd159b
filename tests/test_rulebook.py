import re
from xml.etree import ElementTree

import pytest

import truhla
from truhla import rulebook
from truhla.registry import game_class, web_folder

FOLDER = web_folder("horses") / "rulebook"
every_page = pytest.mark.parametrize(
    ("game", "language"), [(game, language) for game in truhla.catalog() for language in ("en", "cs")]
)


def written(game, language):
    return (FOLDER / f"{game}.{language}.md").read_text("utf-8")


@every_page
def test_a_page_opens_with_the_games_name_and_three_sentences(game, language):
    title, opening = written(game, language).split("\n\n")[:2]
    assert title == f"# {game_class(game).name.of(language)}"
    assert len(re.findall(r"[.!?](?: |$)", opening)) == 3


@every_page
def test_a_page_names_every_preset_and_option_and_only_values_that_are_allowed(game, language):
    kind, page = game_class(game), written(game, language)
    assert set(re.findall(r"`(\w+)[`=]", page)) >= {*kind.declared(), *list(kind.presets)[1:]}
    for name, value in re.findall(r"`(\w+)=(\w+)`", page):
        kind.option(name).parse(value)


@every_page
def test_a_page_has_a_described_picture_that_exists(game, language):
    pictures = re.findall(r'<img src="static/rulebook/(.*?)" alt="(.*?)"', rulebook.html(game, language))
    assert pictures
    assert all((FOLDER / source).is_file() and description for source, description in pictures)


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
