"""From a file's bytes to plain text, however it was saved."""

import codecs
import re
import unicodedata

from truhla.core.errors import RecordError

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

# A game file has too few words for a statistical detector: often one name is all that is not ASCII.
# So these are spellings, as Windows-1252 shows them, that give away which code page was meant.
CENTRAL_SIGNS = re.compile(
    r"""[šžýì\ufffd]                                   # š ž ý ě ť
    | ø(?=[aeiáéíì]) | (?<=[aeiouyáéí])ø                # ř beside a vowel
    | è[aeiouáík] | \bè\w | [aoáí]è | [ir]è\b           # č
    | ù\w | ò\w | (?<![aeou])ï                         # ů ň ď
    | [³¹¿¾£]\w | \w[³¹¿¾] | ñ[cks] | iæ\b             # ł ą ż ľ ń ć
    """,
    re.VERBOSE | re.IGNORECASE,
)
WESTERN_SIGNS = re.compile(
    r"""[àåãû] | ñ[aeiou] | [aeou]ï
    | è[bcdfglmnrstv]{1,2}e | ès\b
    | (?<![aeiouyáéí])ø(?![aeiáéíì])
    """,
    re.VERBOSE | re.IGNORECASE,
)

# Left by editors and by copying from a web page: old DOS ends a file with ^Z.
INVISIBLE = str.maketrans({"\ufeff": None, "\u200b": None, "\x1a": None, "\xa0": " ", "\u202f": " "})


def decode(data: bytes) -> str:
    """The text, with every line ending in a line feed."""
    encoding = wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise RecordError(f"the file is cut short or damaged at byte {error.start:,}") from error
        data = data.removeprefix(codecs.BOM_UTF8)
        text = data.decode(code_page(data), errors="replace")
    if "\0" in text.rstrip("\0"):
        raise RecordError("this is not a text file")
    text = unicodedata.normalize("NFC", text.rstrip("\0")).translate(INVISIBLE)
    return re.sub(r"\r{0,2}\n|\r", "\n", text)


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or, without one, by the zeros between its ASCII letters."""
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:200]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if min(even, odd) == 0 and max(even, odd) > len(start) / 4:
        return "utf-16-le" if odd else "utf-16-be"
    return None


def code_page(data: bytes) -> str:
    foreign = re.findall(rb"[\x80-\xff]+", data)
    in_long_runs = sum(len(run) for run in foreign if len(run) > 3)
    if in_long_runs > sum(map(len, foreign)) / 2:
        letters = b"".join(foreign)
        return max(("cp1251", "cp866"), key=lambda page: russian_letters(letters.decode(page, "replace")))
    western = data.decode("cp1252", errors="replace")
    is_central = len(CENTRAL_SIGNS.findall(western)) > len(WESTERN_SIGNS.findall(western))
    return "cp1250" if is_central else "cp1252"


def russian_letters(text: str) -> int:
    return len(re.findall("[а-яА-Я]", text))
