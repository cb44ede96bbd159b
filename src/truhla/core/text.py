"""Texts. They live in catalogues, one JSON file a language, and English stands in for any that is missing."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from truhla.core.errors import OptionError, quoted

ENGLISH = "en"


class Text(NamedTuple):
    """A text given in the code, for a plug-in that has no catalogue. Other languages get the English."""

    en: str
    cs: str

    def of(self, language: str) -> str:
        return self.cs if language == "cs" else self.en


class Catalogue:
    """The files `PREFIX + LANGUAGE.json` of a folder. None is read before one of its texts is wanted."""

    def __init__(self, folder: Path, prefix: str = "") -> None:
        self.folder = folder
        self.prefix = prefix

    @classmethod
    def beside(cls, module_file: str) -> "Catalogue":
        """The folder `locales` beside a module: `Catalogue.beside(__file__)`."""
        return cls(Path(module_file).with_name("locales"))

    def written_in(self, language: str) -> dict[str, Any]:
        return _read(self.folder / f"{self.prefix}{language}.json")

    def __getitem__(self, key: str) -> "Entry":
        return Entry(self, key)


class Entry:
    """A catalogue's text. It is read as a `Text` is."""

    def __init__(self, catalogue: Catalogue, key: str) -> None:
        self.catalogue = catalogue
        self.key = key

    def of(self, language: str) -> str:
        for tried in (language, ENGLISH) if language in languages() else (ENGLISH,):
            if text := self.catalogue.written_in(tried).get(self.key):
                return str(text)
        raise OptionError(f"{self.catalogue.folder / ENGLISH}.json has no text {quoted(self.key)}")

    @property
    def en(self) -> str:
        return self.of(ENGLISH)

    @property
    def cs(self) -> str:
        return self.of("cs")

    def __iter__(self) -> Iterator[str]:
        return iter((self.en, self.cs))


Wording = Text | Entry

#: What belongs to no one game. A language is in the box when it has a file here.
SHARED = Catalogue(Path(__file__).parents[1] / "locales")


@cache
def languages() -> tuple[str, ...]:
    """English, and then the others by their tags."""
    others = {path.stem for path in SHARED.folder.glob("[a-z]*.json")} - {ENGLISH}
    return (ENGLISH, *sorted(others))


def checked_language(language: str) -> str:
    """A language's tag as the box spells it: case does not matter in a tag."""
    for known in languages():
        if known.lower() == language.lower():
            return known
    raise OptionError(f"there is no language {quoted(language)}; there are {' and '.join(languages())}")


def in_every_language(text: Wording) -> dict[str, str]:
    return {language: text.of(language) for language in languages()}


@cache
def _read(path: Path) -> dict[str, Any]:
    import json  # `import truhla` needs no text

    try:
        texts = json.loads(path.read_bytes()) if path.is_file() else {}
    except ValueError as error:
        raise OptionError(f"{path} is not JSON: {error}") from None
    if not isinstance(texts, dict):
        raise OptionError(f"{path} must be a JSON object, of texts by their keys")
    return texts
