"""A short text in both of the box's languages."""

from typing import NamedTuple

LANGUAGES = ("en", "cs")


class Text(NamedTuple):
    en: str
    cs: str

    def of(self, language: str) -> str:
        return self.cs if language == "cs" else self.en
