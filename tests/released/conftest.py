import lzma
from zipfile import ZipFile

import pytest

from tests.released.promise import FIXTURES
from tests.support.server import Server


@pytest.fixture(scope="session")
def old_server(tmp_path_factory):
    """Today's server on the released database, with the released example plug-in installed."""
    folder = tmp_path_factory.mktemp("released")
    (folder / "tables.db").write_bytes(lzma.decompress((FIXTURES / "situations.db.xz").read_bytes()))
    (wheel,) = FIXTURES.glob("*.whl")
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    with Server(folder, env={"PYTHONPATH": str(folder / "site"), "PYTHONUTF8": "1"}) as server:
        yield server
        assert not server.log
