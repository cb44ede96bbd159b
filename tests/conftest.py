import os
import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A run that a shell starts in the background ignores Ctrl-C, and so would every command that it tests.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The tests already use every core, and OpenBLAS's idle threads would spin on them.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Their own tests compute the draughts endgames. No other may depend on the user's cache, or fill it.
os.environ["TRUHLA_ENDGAMES"] = "off"


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="add the long runs")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def full(request):
    """Whether this is a long run, for tests that scale themselves."""
    return request.config.getoption("--full")
