"""The page's types for what the server sends, against /openapi.json. tsc is the judge."""

import json
import re
import subprocess
from pathlib import Path

import pytest

import truhla

SHELL = Path(truhla.__file__).parent / "web" / "shell"
#: The schema's names, where they are not the page's. A type that another one holds is checked with it.
CALLED = {"GameRecord": ["TableRecord", "Record"]}
NEVER_SENT = {"Screen"}
#: What the page notes on a snapshot for itself.
NOTES = '"received" | "whole" | "resumed"'

CHECKS = """
import type * as Page from %s;
type Whole<T> = unknown extends T ? T : T extends object ? { [K in keyof T]-?: Whole<T[K]> } : T;
type Fits<Expected, Sent extends Expected> = [Expected, Sent];
"""


def typescript(schema):
    match schema:
        case {"$ref": reference}:
            return "Sent" + reference.rpartition("/")[2].replace("-", "")
        case {"anyOf": choices}:
            return f"({' | '.join(map(typescript, choices))})"
        case {"enum": values}:
            return f"({' | '.join(map(json.dumps, values))})"
        case {"const": value}:
            return json.dumps(value)
        case {"properties": keys}:
            marks = {key: "" if key in schema.get("required", ()) else "?" for key in keys}
            return "{" + "; ".join(f"{key}{marks[key]}: {typescript(keys[key])}" for key in keys) + "}"
        case {"additionalProperties": dict(values)}:
            return f"Record<string, {typescript(values)}>"
        case {"items": items}:
            return f"{typescript(items)}[]"
        case {"type": "string" | "boolean" | "null" | "number" | "integer" as kind}:
            return kind.replace("integer", "number")
    return "any"


@pytest.fixture
def shapes(server):
    return server.http.get("/openapi.json").json()["components"]["schemas"]


def faults(shapes, folder, screen=""):
    """What is sent must be what the page expects, and even a key that the page can do without must exist."""
    source = (SHELL / screen / "types.d.ts").read_text()
    lines = [CHECKS % json.dumps(str(SHELL / screen / "types.js"))]
    lines += [f"type {typescript({'$ref': name})} = {typescript(shape)};" for name, shape in shapes.items()]
    for name in set(re.findall(r"^export (?:interface|type) (\w+)", source, re.M)) - NEVER_SENT:
        if kinds := [f"Sent{each}" for each in CALLED.get(name, [name]) if each in shapes]:
            page, sent = f"Page.{name}", " | ".join(kinds)
            if name == "Snapshot":  # the page always asks for the long one
                page, sent = f"Omit<{page}, {NOTES}>", f"Required<{sent}>"
            whole = " & ".join(f"Whole<{each}>" for each in kinds)
            lines.append(f"type {name} = [Fits<{page}, {sent}>, Fits<Whole<{page}>, {whole}>];")
        else:
            assert len(re.findall(rf"\b{name}\b", source)) > 1, f"no answer is called {name}"
    (folder / "checks.ts").write_text("\n".join(lines))
    return subprocess.run(
        ["tsc", "--strict", "--noEmit", "checks.ts"], cwd=folder, capture_output=True, text=True
    ).stdout


@pytest.mark.parametrize("screen", ["", "club", "study"])
def test_the_pages_types_are_what_the_server_sends(shapes, tmp_path, screen):
    assert not (found := faults(shapes, tmp_path, screen)), found


def test_a_key_that_the_server_drops_or_changes_is_noticed(shapes, tmp_path):
    del shapes["Snapshot"]["properties"]["parts"]
    shapes["Mark"]["properties"]["cost"] = {"type": "string"}
    found = faults(shapes, tmp_path)
    assert "'parts'" in found
    assert "'cost'" in found
