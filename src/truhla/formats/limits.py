"""Refusing a file that would cost too much to read, before reading it."""

from truhla.core.errors import RecordError


def require_within(count: int, most: int, things: str) -> None:
    if count > most:
        raise RecordError(f"the file has more {things} than the limit of {most:,}", code="file_too_much")
