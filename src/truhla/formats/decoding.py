"""From a file's bytes to plain text, however it was saved."""

import codecs
import unicodedata

from truhla.core.errors import OptionError, RecordError, quoted

#: What a file is taken to be in, unless its reader says.
LIKELY = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250", "cp1252", "cp1251", "cp866")
#: What a reader may say. Python's other codecs, such as punycode, are not ways to save a file.
FAMILIES = ("utf-8", "utf-16", "utf-32", "ascii", "cp", "iso8859", "koi8", "mac")

# Left by editors and by copying from a web page: old DOS ends a file with ^Z.
INVISIBLE = {"\ufeff": "", "\u200b": "", "\x1a": "", "\xa0": " ", "\u202f": " "}


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, with every line ending in a line feed."""
    data = data.removeprefix(codecs.BOM_UTF8)
    encoding = _detected(data) if encoding is None else _checked(encoding)
    try:
        text = unicodedata.normalize("NFC", data.decode(encoding).rstrip("\0"))
    except UnicodeDecodeError as error:
        raise RecordError(
            f"at byte {error.start:,} the file is cut short, or is not {encoding}",
            code="file_damaged",
            byte=error.start,
        ) from error
    for old, new in (*INVISIBLE.items(), ("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n")):
        text = text.replace(old, new)
    return text


def _detected(data: bytes) -> str:
    import chardet  # slow to load

    # All of the file counts: often one name is all that is not ASCII.
    found = chardet.detect(data.rstrip(b"\x1a"), include_encodings=LIKELY, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise RecordError("this is not a text file", code="file_not_text")
    return found["encoding"]


def _checked(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        name = ""
    if not name.startswith(FAMILIES):
        raise OptionError(
            f"there is no encoding {quoted(encoding)}; try utf-8, cp1250 or cp1252",
            code="no_encoding",
            encoding=quoted(encoding),
        )
    return name
