"""A third language is files and no code: a copy of the box gets one, half translated."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import truhla
from tests.support.server import Server
from truhla.desk.texts import page_texts

#: Made up. Its tag gives it Slovene's plural forms, which have one for exactly two.
OWLISH = "sl-x-owl"
FILES = {
    "locales/{}.json": {"language": "Hoohoo", "language.also": "eo", "rulebook.players": "Owls"},
    "games/goose/locales/{}.json": {"name": "Hoonk", "option.well.total": "Hoo-six"},
    "web/locales/{}.json": {
        "tagline": "Hoo-hoo games",
        "players": {"two": "{range} owl pair", "other": "{range} owls"},
    },
    "web/games/goose/{}.json": {"prompt": "Hoo the dice"},
}


@pytest.fixture(scope="module")
def owlish(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owlish")
    box = shutil.copytree(
        Path(truhla.__file__).parent, folder / "truhla", ignore=shutil.ignore_patterns("*.nb?")
    )
    for path, texts in FILES.items():
        (box / path.format(OWLISH)).write_text(json.dumps(texts))
    (box / f"web/rulebook/goose.{OWLISH}.md").write_text("# Hoonk\n\nHoo, hoo.")
    with Server(folder, env={"PYTHONPATH": str(folder)}) as server:
        yield server


def test_declarations_and_rulebooks_speak_it_and_fall_back_on_english_key_by_key(owlish):
    goose = owlish.http.get("/api/games/goose").json()
    assert goose["name"] == {"en": "Game of the Goose", "cs": "Husí hra", OWLISH: "Hoonk"}
    assert goose["tagline"][OWLISH] == goose["tagline"]["en"]
    html = owlish.http.get(f"/api/games/goose/rulebook?language={OWLISH}").json()["html"]
    for words in ("Hoo, hoo.", "Presets and options", "Owls: ", "Hoo-six", "A six on either die"):
        assert words in html
    command = [sys.executable, "-m", "truhla", "rules", "jack", "--markdown", "--language", OWLISH.upper()]
    page = subprocess.run(command, env=os.environ | owlish.env, capture_output=True, check=True).stdout
    assert page.startswith(b"# Jack of Spades")
    assert b"Owls: " in page


def test_the_page_offers_it_and_counts_by_its_plural_forms(owlish, device):
    phone = device(on=owlish).visit()
    phone.press("Language")
    phone.page.get_by_role("radio", name="Hoohoo").tap()
    home = phone.page.locator(".home")
    for words in ("Hoo-hoo games", "Hoonk", "2 owl pair", "4 owls", "Jack of Spades", "Open a file"):
        expect(home).to_contain_text(words)
    expect(phone.page.locator("html")).to_have_attribute("lang", OWLISH)
    phone.open_table("goose", ["here", "here"], options={"first": "seat"})
    expect(phone.page.locator(".prompt")).to_contain_text("Hoo the dice")
    phone.tap("roll")
    expect(phone.page.locator(".log")).to_contain_text("Eva throws")


def test_a_device_that_understands_it_gets_it_unasked(owlish, device):
    expect(device(on=owlish, locale="eo").visit().page.locator(".home")).to_contain_text("Hoo-hoo games")


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("cs-CZ en", "cs"),
        ("sk", "cs"),
        ("de en-GB cs", "en"),
        ("de CS", "cs"),
        ("../cs de", "en"),
        ("", "en"),
    ],
)
def test_the_first_wish_that_the_box_can_serve_is_granted(wishes, language):
    assert page_texts(wishes.split())["language"] == language
