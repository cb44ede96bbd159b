"""The page's texts and files, without a browser."""

import json
import re
import subprocess

import pytest

import truhla
from tools.environment import ROOT

SOURCE = ROOT / "src" / "truhla"
WEB = SOURCE / "web"
ENGLISH = sorted(SOURCE.rglob("*en.json"))


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def slots(text):
    return set(re.findall(r"\{(\w+)\}", json.dumps(text))) - {"count"}


@pytest.mark.parametrize("path", ENGLISH, ids=lambda path: str(path.relative_to(SOURCE)))
def test_both_languages_have_the_same_keys_and_slots_and_every_plural_form(path):
    english, czech = read(path), read(path.with_name(path.name.replace("en.json", "cs.json")))
    czech.pop("language.also", None)
    assert english.keys() == czech.keys()
    assert {key for key in english if slots(english[key]) != slots(czech[key])} == set()
    for texts, forms in ((english, {"one", "other"}), (czech, {"one", "few", "other"})):
        plurals = {key: set(text) for key, text in texts.items() if isinstance(text, dict)}
        # Czech has "many" for fractions, which only some counts can be.
        assert [key for key in plurals if plurals[key] - {"many"} != forms] == []


@pytest.mark.parametrize("game", truhla.catalog())
def test_a_game_has_a_cover_and_a_picture_for_each_of_several_presets(game):
    presets = truhla.load(game).presets
    wanted = {"cover", *(presets if len(presets) > 1 else ())}
    assert wanted <= {path.stem for path in (WEB / "games" / game).glob("*.svg")}


def test_every_text_that_the_shell_asks_for_exists():
    code = "".join(path.read_text(encoding="utf-8") for path in (WEB / "shell").rglob("*.js"))
    asked = set(re.findall(r'\bt\("([^"]+)"', code))
    assert len(asked) > 50
    assert asked - {key for path in (WEB / "locales").glob("*en.json") for key in read(path)} == set()


def test_only_the_link_reaches_the_box():
    def naming(pattern):
        scripts = WEB.rglob("*.js")
        return {path.name for path in scripts if re.search(pattern, path.read_text(encoding="utf-8"))}

    assert naming(r"[\"`]/?api/|WebSocket|healthz") == {"link.js", "socket.js"}
    assert naming(r"\bfetch\(") == {"api.js", "service.js", "worker.js"}  # the workers load their own files


def test_the_shell_names_no_game():
    names = re.compile(rf"\b({'|'.join(truhla.catalog())})\b", re.I)
    files = [WEB / "index.html", *(WEB / "shell").rglob("*.*s"), *(WEB / "locales").glob("??.json")]
    assert [(path.name, name) for path in files for name in names.findall(path.read_text("utf-8"))] == []


def test_the_check_for_old_browsers_catches_what_they_lack(tmp_path):
    faulty = {
        "syntax.js": "class Box { static { this.lid = 1; } }",
        "global.js": "structuredClone({});",
        "member.js": "document.body.checkVisibility();",
        "selector.css": "a:has(b) { color: red }",
        "unit.css": "a { height: 100dvh }",
        "property.css": "a { translate: 1px }",
        "function.css": "a { color: color-mix(in srgb, red, blue) }",
        "rule.css": "@container (min-width: 1px) { a { color: red } }",
    }
    for name, text in {**faulty, "fine.js": "document.body?.remove();", "fine.css": "a { gap: 1px }"}.items():
        (tmp_path / name).write_text(text)
    run = subprocess.run(["node", ROOT / "tools/old-browsers.js", tmp_path], capture_output=True, text=True)
    assert run.returncode == 1
    assert set(re.findall(r"(\w+\.\w+):1:", run.stdout)) == faulty.keys()
