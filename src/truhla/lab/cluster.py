"""The workers of a Dask cluster. Its scheduler plays again whatever a dead worker had in hand."""

import logging
import pickle
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

from truhla.core.errors import OptionError, TruhlaError, quoted
from truhla.lab.batches import Batch, Workers, run_batch
from truhla.lab.extras import require

CONNECT_SECONDS = 5.0
#: How long a cluster may have no worker at all.
PATIENCE_SECONDS = 60.0


@contextmanager
def cluster(job: Callable[[int], Any], address: str) -> Iterator[Workers]:
    require("distributed", "lab", "a cluster")
    from distributed import KilledWorker

    parcel = _packed(job)
    with _hushed(), _connected(address) as client:
        executor = client.get_executor(pure=False)
        try:
            yield Workers(lambda numbers: executor.submit(_run_packed, parcel, numbers), _Census(client))
        except KilledWorker as error:
            raise TruhlaError("the same games killed several workers; see the workers' logs") from error
        except TruhlaError:
            raise
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError | OSError):
                raise
            raise TruhlaError(f"the connection to the scheduler at {quoted(address)} was lost") from error
        finally:
            executor.shutdown(wait=False)


@contextmanager
def _hushed() -> Iterator[None]:
    """Dask logs a traceback for each request that Ctrl-C or a lost connection cuts short."""

    def drop(record: logging.LogRecord) -> bool:
        return False

    loggers = [logging.getLogger(name) for name in ("distributed.client", "tornado.application", "asyncio")]
    for logger in loggers:
        logger.addFilter(drop)
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeFilter(drop)


def _connected(address: str) -> Any:
    from distributed import Client

    # Given no address or no port, Dask would start a cluster of its own or guess.
    host, _, port = address.strip().rpartition("://")[2].rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise OptionError(f"a scheduler's address is like tcp://HOST:8786, not {quoted(address)}")
    try:
        return Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise TruhlaError(f"no Dask scheduler answers at {quoted(address)}") from error


class _Census:
    """Counts the cluster's threads, at most once a second."""

    def __init__(self, client: Any) -> None:
        self.client = client
        self.threads = 0
        self.asked = 0.0
        self.manned = monotonic()

    def __call__(self) -> int:
        now = monotonic()
        if not self.threads or now - self.asked > 1:
            self.threads, self.asked = sum(self.client.nthreads().values()), now
        if self.threads:
            self.manned = now
        elif now - self.manned > PATIENCE_SECONDS:
            raise TruhlaError("the cluster has no workers; start some with `dask worker ADDRESS`")
        return max(1, self.threads)


def _packed(job: Callable[[int], Any]) -> bytes:
    """The job, with the code of any bot from the current folder, which other machines do not have."""
    import cloudpickle  # type: ignore[import-untyped]

    here = Path.cwd()
    local = [
        module
        for name, module in list(sys.modules.items())
        if (file := getattr(module, "__dict__", {}).get("__file__"))
        and Path(file) == here.joinpath(*name.split(".")).with_suffix(".py")
        and name.partition(".")[0] != "truhla"
    ]
    for module in local:
        cloudpickle.register_pickle_by_value(module)
    try:
        packed: bytes = cloudpickle.dumps(job)
        return packed
    finally:
        for module in local:
            cloudpickle.unregister_pickle_by_value(module)


def _run_packed(parcel: bytes, numbers: range) -> Batch:
    try:
        job = pickle.loads(parcel)
    except ImportError as error:
        raise TruhlaError(f"a worker lacks the module {error.name}; install it on every worker") from error
    return run_batch(job, numbers)
