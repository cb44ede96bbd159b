"""The append-only log of every table, in SQLite or PostgreSQL."""

from pathlib import Path

from platformdirs import user_data_path

from truhla.core.errors import OptionError, quoted
from truhla.server.store.base import Store
from truhla.server.store.sqlite import SqliteStore


def default_location() -> str:
    return str(user_data_path("truhla", appauthor=False) / "tables.db")


def is_url(location: str) -> bool:
    return "://" in location


def store_at(location: str) -> Store:
    """The store for a path or a URL. Nothing is opened yet."""
    if not is_url(location):
        return SqliteStore(Path(location).expanduser())
    scheme = location.partition("://")[0]
    if scheme not in ("postgresql", "postgres"):
        raise OptionError(f"a database is a file's path or a postgresql:// URL, not {quoted(scheme + '://')}")
    try:
        from truhla.server.store.postgres import PostgresStore
    except ImportError:
        raise OptionError("PostgreSQL needs psycopg: install Truhla with its extra `postgres`") from None
    return PostgresStore(location)
