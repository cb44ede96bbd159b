"""Every error that can reach the page has a code, and every code and ending has a Czech text."""

import ast
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import truhla
from truhla.desk.texts import page_texts, parts

SOURCE = Path(truhla.__file__).parent
#: Parts that speak only to the terminal, to whoever starts the server, or to a programmer.
NOT_FOR_THE_PAGE = re.compile(
    r"\b(cli|building|lab|hub|perft|terminal|bots|engines?|sampling|store|config|run|parts|text|rulebook"
    r"|scripts|codebook)\b"
)
#: Where a call has its code, if not under `code=`.
CODE_AT = {"IllegalAction": 0, "AmbiguousAction": 0, "Refusal": 1}
FILLED_BY_THE_PAGE = {"cause", "rules"}


def constants(node):
    branches = [node.body, node.orelse] if isinstance(node, ast.IfExp) else [node]
    return [each.value for each in branches if isinstance(each, ast.Constant) and isinstance(each.value, str)]


def name_of(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def calls(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def wanted_texts(tree):
    """Each key, and the details that come with it. None is for details that cannot be told from here."""
    tables = {
        node.targets[0].id: [code for key in node.value.keys for code in constants(key)]
        for node in tree.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Dict)
    }
    for call in calls(tree):
        given = {keyword.arg: keyword.value for keyword in call.keywords}
        at = CODE_AT.get(name_of(call))
        code = call.args[at] if at is not None else given.get("code")
        for each in constants(code):
            yield f"error.{each}", None if None in given else set(given)
        if name_of(call) == "end" and len(call.args) > 1:
            yield from ((f"reason.{reason}", None) for reason in constants(call.args[1]))
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        if any(name_of(call) == "IllegalAction" and not constants(call.args[0]) for call in calls(function)):
            looked_up = (node.value for node in ast.walk(function) if isinstance(node, ast.Subscript))
            codes = (code for table in looked_up for code in tables.get(getattr(table, "id", None), ()))
            yield from ((f"error.{code}", None) for code in codes)


def modules(game_id):
    paths = (SOURCE / "games" / game_id if game_id else SOURCE).rglob("*.py")
    named = {path.relative_to(SOURCE).as_posix(): path for path in paths}
    return {
        name: ast.parse(path.read_bytes())
        for name, path in named.items()
        if (game_id or not name.startswith("games/")) and not NOT_FOR_THE_PAGE.search(name)
    }


@pytest.mark.parametrize("game_id", [None, *truhla.catalog()])
def test_every_error_has_a_code_and_a_czech_text_that_its_details_fill(game_id):
    czech, lacking = {}, []
    screens = [page_texts(["cs"], part=part) for part in parts() if part != "cards"]
    for texts in (page_texts(["cs"]), *screens, page_texts(["cs"], game_id)):
        czech |= {key: text for key, text in texts["texts"].items() if key not in texts["untranslated"]}
    for name, tree in modules(game_id).items():
        for call in calls(tree):
            coded = "code" in [keyword.arg for keyword in call.keywords]
            if name_of(call) in ("OptionError", "RecordError", "TruhlaError") and not coded:
                lacking.append(f"{name}:{call.lineno} has no code")
        for key, details in wanted_texts(tree):
            slots = {slot.removesuffix("Name") for slot in re.findall(r"\{(\w+)\}", str(czech.get(key)))}
            if key not in czech or (details is not None and slots - details - FILLED_BY_THE_PAGE):
                lacking.append(f"{name}: {key}")
    assert lacking == []


@pytest.fixture
def phone(device):
    phone = device(locale="cs").visit()
    yield phone
    phone.errors[:] = [error for error in phone.errors if "status of 422" not in error]


RECORD = {"game": "horses", "steps": ["0 roll", "* 6", "0 enter", "0 roll", "* 2", "0 enter"]}
FILES = {
    " ": "Soubor je prázdný.",
    "1. 32-28 19-23 2. 37-32": "Partie 1: 2. tah (řádek 1), 37-32: Musí se skákat (28x19).",
    "1. 32-28 {": "Partie 1: Řádek 1: Komentář není ukončený.",
    f'{json.dumps(RECORD)}\n{{"game"': "Partie 1: Krok 6 ('0 enter'): Koníka lze nasadit jen na šestku.",
}


@pytest.mark.parametrize(("text", "told"), FILES.items(), ids=range(len(FILES)))
def test_a_files_errors_are_told_in_czech(phone, text, told):
    phone.open_file("hra.txt", text.encode(), "Otevřít soubor")
    expect(phone.page.locator("body")).to_contain_text(told)


@pytest.mark.parametrize(
    ("method", "path", "body", "told"),
    [
        (
            "POST",
            "/api/tables",
            {"game": "draughts", "position": "W:W31:B31"},
            "Na poli 31 stojí dva kameny.",
        ),
        ("PATCH", "/api/tables/{}/seats/0", {"name": "x" * 41}, "Jméno musí mít 1 až 40 znaků."),
        ("POST", "/api/verify", {"record": {**RECORD, "steps": [], "dice": 1}}, "chybí údaj „dice“"),
    ],
)
def test_a_position_a_name_and_dice_are_refused_in_czech(server, phone, method, path, body, told):
    table = server.table("goose")
    error = server.request(method, path.format(table.id), body, table.tokens["host"]).json()["error"]
    assert error["code"] in ("bad_option", "bad_request", "bad_record")
    explain = 'async (error) => (await import("/static/shell/language.js")).explainAll([error])'
    assert told in phone.page.evaluate(explain, error)[0]
