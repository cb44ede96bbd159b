"""A consistent copy of a live store. The copy is a store too, so restoring is the same act."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from truhla.server.errors import StoreError
from truhla.server.store import is_url, store_at
from truhla.server.store.sqlite import SqliteStore


def back_up(source: str, target: str) -> int:
    """Returns the number of tables. A file appears whole or not at all, and replaces none."""
    if is_url(target):
        return _copy(source, target)
    path = Path(target).expanduser()
    for taken in (path, Path(f"{path}-wal")):
        if taken.exists():
            raise StoreError(f"{taken} already exists: move it away, or choose another name")
    try:
        with TemporaryDirectory(prefix=".backup-", dir=path.parent) as folder:
            draft = Path(folder) / "draft.db"
            count = _copy(source, str(draft))
            draft.rename(path)
    except OSError as error:
        raise StoreError(f"cannot write {path}: {error.strerror}") from None
    return count


def _copy(source: str, target: str) -> int:
    with closing(store_at(source)) as old, closing(store_at(target)) as new:
        count = old.copy_into(new)
        if isinstance(new, SqliteStore):
            new.leave_wal_mode()
        return count
