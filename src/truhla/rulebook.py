"""The players' rulebook: a written page for each game and language, then its declared presets and options."""

from collections.abc import Sequence
from typing import Any

from truhla.core.game import Game
from truhla.core.options import Choice, Number, Option, Value
from truhla.core.text import ENGLISH, SHARED, checked_language
from truhla.registry import game_class, web_folder

HEADING, PLAYERS = SHARED["rulebook.heading"], SHARED["rulebook.players"]
PRESET_COLUMNS, OPTION_COLUMNS = SHARED["rulebook.presets"], SHARED["rulebook.options"]
YES, NO = SHARED["yes"], SHARED["no"]


def markdown(game_id: str, language: str = ENGLISH) -> str:
    """A game's page. A game that has none in this language gets its English one, or else its tagline."""
    language = checked_language(language)
    game = game_class(game_id)
    pages = (web_folder(game_id) / "rulebook" / f"{game_id}.{each}.md" for each in (language, ENGLISH))
    written = next((page.read_text("utf-8") for page in pages if page.is_file()), None)
    opening = written or f"# {game.name.of(language)}\n\n{game.tagline.of(language)}."
    parts = (opening.strip(), _presets(game, language), _options(game, language))
    return "\n\n".join(filter(None, parts)) + "\n"


def html(game_id: str, language: str = ENGLISH) -> str:
    """The same page as a fragment of HTML. Markup in the source stays text."""
    from markdown_it import MarkdownIt

    rendered: str = MarkdownIt("js-default").render(markdown(game_id, language))
    return rendered


def spelled(value: Value) -> str:
    """An option's value, as it is typed and as records hold it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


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
    labels = option.labels if isinstance(option, Choice) else {True: YES, False: NO}
    texts = {spelled(value): label.of(language) for value, label in labels.items()}
    return ", ".join(
        f"`{value}`" if value == text else f"`{value}` ({text})" for value, text in texts.items()
    )


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _table(columns: str, rows: Sequence[tuple[str, ...]]) -> str:
    ruler = " | ".join("---" for _ in rows[0])
    lines = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in rows)
    return "\n".join(f"| {line} |" for line in (columns, ruler, *lines))
