"""What a load balancer and Prometheus ask."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from fastapi import APIRouter, Request, Response

from truhla.server import answers
from truhla.server.errors import Refusal, StoreError
from truhla.server.routes.common import services_of
from truhla.server.routes.route import Answer, Route, answer
from truhla.server.services import Services

if TYPE_CHECKING:
    from prometheus_client import Metric

router = APIRouter(route_class=Route)


@router.get("/healthz")
async def health(request: Request) -> Answer[answers.Health]:
    peers = services_of(request).hall.peers
    if peers and not peers.connected:
        raise StoreError("the database cannot be reached")
    await services_of(request).check_store()
    return answer({"ready": True})


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    services = services_of(request)
    if not services.config.metrics:
        raise Refusal(404, "not_found", "Metrics are off: start the server with --metrics")
    from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

    return Response(generate_latest(_Figures(services)), media_type=CONTENT_TYPE_LATEST)


class _Figures:
    """Read when asked for, so that a move pays nothing for them."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client import PROCESS_COLLECTOR
        from prometheus_client.core import CounterMetricFamily as Total
        from prometheus_client.core import GaugeMetricFamily as Level

        services = self._services
        journal, drivers = services.journal, services.hall.drivers.values()
        driven = sum(driver.entitled and driver.wanted for driver in drivers)
        yield from PROCESS_COLLECTOR.collect()
        yield Level("truhla_tables", "Tables in memory", len(drivers))
        yield Level("truhla_tables_driven", "Tables that wait for a bot or timer of this process", driven)
        yield Level("truhla_sockets", "Open sockets", len(services.sockets))
        yield Level(
            "truhla_bot_jobs_waiting", "Moves and hints without a worker", services.minds.pool.waiting
        )
        yield Level("truhla_reviews_waiting", "Reviews without a worker", services.reviews.pool.waiting)
        yield Total("truhla_entries", "Log entries written", journal.entries)
        yield Total("truhla_commits", "Commits of entries", journal.commits)
        yield Total("truhla_commit_seconds", "Time spent in those commits", journal.commit_seconds)
        yield Total("truhla_commit_failures", "Commits that the database refused", journal.failures)
        yield Total("truhla_bot_faults", "Bots' moves replaced by quick ones", services.minds.faults)
        yield Total("truhla_sockets_dropped", "Clients dropped for not reading", services.dropped)
