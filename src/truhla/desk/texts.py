"""The page's texts, in the language that suits a device."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypedDict

from truhla.core.text import ENGLISH, SHARED, Catalogue, languages
from truhla.registry import game_class, web_folder

LOCALES = Path(__file__).parents[1] / "web" / "locales"

#: By its key, a text or its plural forms.
Texts = dict[str, str | dict[str, str]]


class PageTexts(TypedDict):
    language: str
    #: What each language of the box calls itself.
    languages: dict[str, str]
    texts: Texts
    #: The keys whose texts are English, for want of a translation.
    untranslated: list[str]


def page_texts(wishes: Iterable[str], game_id: str | None = None, part: str = "") -> PageTexts:
    """The shell's texts, a game's, or one of `parts()`. `wishes` are language tags, the most wanted first."""
    language = next(_understood(wishes), ENGLISH)
    english: Texts = {}
    own: Texts = {}
    for catalogue in _catalogues(game_id, part):
        english |= catalogue.written_in(ENGLISH)
        own = {key: text for key, text in own.items() if key not in catalogue.written_in(ENGLISH)}
        own |= {key: text for key, text in catalogue.written_in(language).items() if text}
    return {
        "language": language,
        "languages": {tag: SHARED.written_in(tag).get("language") or tag for tag in languages()},
        "texts": english | own,
        "untranslated": [key for key in english if key not in own],
    }


def parts() -> list[str]:
    """The screens whose texts the page fetches only when it opens them."""
    return sorted(path.name.partition(".")[0] for path in LOCALES.glob(f"*.{ENGLISH}.json"))


def _catalogues(game_id: str | None, part: str) -> list[Catalogue]:
    """Where two have the same key, the later one counts."""
    if part:
        return [Catalogue(LOCALES, f"{part}.")] if part in parts() else []
    if game_id is None:
        return [Catalogue(LOCALES)]
    cards = [Catalogue(LOCALES, "cards.")] if game_class(game_id).hidden else []
    return [*cards, Catalogue(web_folder(game_id) / "games" / game_id)]


def served_by() -> dict[str, str]:
    """By a tag in lower case, the language for it: its own, or one that lists it under `language.also`."""
    serving = {
        also: tag for tag in languages() for also in SHARED.written_in(tag).get("language.also", "").split()
    }
    return serving | {tag.lower(): tag for tag in languages()}


def _understood(wishes: Iterable[str]) -> Iterator[str]:
    """`pt-BR` is served by `pt` too."""
    serving = served_by()
    for wish in map(str.lower, wishes):
        yield from (serving[tag] for tag in (wish, wish.partition("-")[0]) if tag in serving)
