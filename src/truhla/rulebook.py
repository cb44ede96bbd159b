"""The players' rulebook: a written page for each game and language, fitted to a preset and its options.

Beside the passages that depend on options (`core.passages`), a page has marks. `{#must_capture}` says that
its paragraph explains that refusal. In a heading, `{#reminder}` and `{#differences}` name their sections.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from truhla.core.game import Game
from truhla.core.options import Choice, Number, Option, Switch, Value, spelled
from truhla.core.passages import fitted
from truhla.core.text import ENGLISH, SHARED, checked_language
from truhla.registry import game_class, web_folder

HEADING, PLAYERS = SHARED["rulebook.heading"], SHARED["rulebook.players"]
PRESET_COLUMNS, OPTION_COLUMNS = SHARED["rulebook.presets"], SHARED["rulebook.options"]
DIFFERENCES, DIFFERENCE = SHARED["rulebook.differences"], SHARED["rulebook.difference"]
YES, NO = SHARED["yes"], SHARED["no"]

_MARK = re.compile(r" \{#([\w ]+)\}")
_DIFFERENCES_MARK = "{#differences}"
_NO_DIFFERENCES = re.compile(rf"^## .*{_DIFFERENCES_MARK}\s*(?=^## |\Z)", re.MULTILINE)

Options = Mapping[str, Value] | None


def markdown(game_id: str, language: str = ENGLISH, rules: str | None = None, options: Options = None) -> str:
    """A game's page. A game that has none in this language gets its English one, or else its tagline."""
    return _MARK.sub("", _page(game_id, language, rules, options))


def html(game_id: str, language: str = ENGLISH, rules: str | None = None, options: Options = None) -> str:
    """The same page as HTML, in which a mark is an empty `span`. Markup in the source stays text."""
    from markdown_it import MarkdownIt

    rendered: str = MarkdownIt("js-default").render(_page(game_id, language, rules, options))
    opening, *sections = re.split("(?m)^(?=<h2>)", _MARK.sub(r'<span data-marks="\1"></span>', rendered))
    return opening + "".join(f"<section>{section}</section>" for section in sections)


def _page(game_id: str, language: str, rules: str | None, options: Options) -> str:
    language, kind = checked_language(language), game_class(game_id)
    game = kind(None, rules, options)
    pages = (web_folder(game_id) / "rulebook" / f"{game_id}.{each}.md" for each in (language, ENGLISH))
    written = next((page.read_text("utf-8-sig") for page in pages if page.is_file()), None)
    text = fitted(written or f"# {game.name.of(language)}\n\n{game.tagline.of(language)}.", game)
    parts = (
        _NO_DIFFERENCES.sub("", text).strip(),
        "" if _DIFFERENCES_MARK in text else _differences(game, language),
        _presets(kind, language),
        _options(kind, language),
    )
    return "\n\n".join(filter(None, parts)) + "\n"


def _differences(game: Game, language: str) -> str:
    """For a page that does not word them itself: the options that are not as in the first preset."""
    usual = type(game)().options
    lines = [
        DIFFERENCE.of(language).format(
            option=option.text.of(language),
            value=_label(option, game.options[name], language),
            usual=_label(option, usual[name], language),
        )
        for name, option in game.declared().items()
        if game.options[name] != usual[name]
    ]
    heading = f"## {DIFFERENCES.of(language)} {_DIFFERENCES_MARK}\n"
    return "\n- ".join([heading, *lines]) if lines else ""


def _label(option: Option[Any], value: Value, language: str) -> str:
    if isinstance(option, Switch):
        return (YES if value else NO).of(language)
    return option.labels[value].of(language) if isinstance(option, Choice) else spelled(value)


def _presets(game: type[Game], language: str) -> str:
    rows = [
        (
            f"{preset.title.of(language)} (`{name}`)",
            preset.text.of(language),
            ", ".join(f"`{option}={spelled(value)}`" for option, value in preset.values.items()) or "–",
        )
        for name, preset in game.presets.items()
    ]
    players = f"{PLAYERS.of(language)}: {_span(game.seats.low, game.seats.high)}."
    table = [_table(PRESET_COLUMNS.of(language), rows)] if len(rows) > 1 else []
    return "\n\n".join([f"## {HEADING.of(language)}", players, *table])


def _options(game: type[Game], language: str) -> str:
    rows = [
        (f"`{name}`", option.text.of(language), _values(option, language), f"`{spelled(option.default)}`")
        for name, option in game.declared().items()
    ]
    return _table(OPTION_COLUMNS.of(language), rows) if rows else ""


def _values(option: Option[Any], language: str) -> str:
    if isinstance(option, Number):
        return _span(option.low, option.high)
    values = option.labels if isinstance(option, Choice) else (True, False)
    texts = {spelled(value): _label(option, value, language) for value in values}
    return ", ".join(
        f"`{value}`" if value == text else f"`{value}` ({text})" for value, text in texts.items()
    )


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _table(columns: str, rows: Sequence[tuple[str, ...]]) -> str:
    ruler = " | ".join("---" for _ in rows[0])
    lines = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in rows)
    return "\n".join(f"| {line} |" for line in (columns, ruler, *lines))
