"""Writing to any console: one that lacks Czech letters or suit signs, or that would obey control codes."""

import codecs
import io
import sys
import unicodedata

BAD_INPUT = 2

STAND_INS = {
    **dict(zip("♣♦♥♠●○■▲◆·•–—→×’‘„“”", 'CDHSOo#^%.*-->x\'\'"""', strict=True)),
    "☆": "W",
    "★": "B",
    "…": "...",
    "±": "+/-",
}


def tolerate_narrow_encodings() -> None:
    """Print the nearest ASCII for what the console cannot show, and read broken typing without failing."""
    codecs.register_error("nearest_ascii", nearest_ascii)
    for stream, errors in (
        (sys.stdout, "nearest_ascii"),
        (sys.stderr, "nearest_ascii"),
        (sys.stdin, "replace"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def enable_escape_codes() -> None:
    """Windows' classic console would print them, and leave a hand on the screen that they should wipe."""
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    bare = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return STAND_INS.get(sign) or bare or "?", error.start + 1


def one_line(text: object) -> str:
    """Someone's text, without the line breaks and control codes that a terminal would obey."""
    return "".join(sign if sign.isprintable() else " " for sign in str(text))


def complain(cause: object) -> None:
    print(f"truhla: {one_line(cause)}", file=sys.stderr)


def print_file(text: str) -> None:
    """Print a file's content. That is UTF-8 whatever the console is, so that no name loses its letters."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
