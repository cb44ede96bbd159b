from random import Random

import pytest

from tests.support.postgres import Postgres
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that leave it running. None of them may make it log an error."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "ERROR" not in running.log
        assert "Traceback" not in running.log


@pytest.fixture
def own_server(tmp_path):
    # Some tests fill its disk, and Python would keep bytecode that was cut short.
    with Server(tmp_path, env={"PYTHONDONTWRITEBYTECODE": "1"}) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def random():
    return Random(1)
