"""`truhla serve`."""

import sys
from typing import Annotated, Any

import typer

PORT = 8765
SPARE_PORTS = 20


def _flag(name: str, text: str, **more: Any) -> Any:
    variable = "TRUHLA_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=text, envvar=variable, **more)


Database = Annotated[
    str | None, _flag("db", "An SQLite file, or a postgresql:// URL.", metavar="PATH_OR_URL")
]


def command(
    host: Annotated[str, _flag("host", "The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None, _flag("port", f"Without it: {PORT}, or the next that is free.", min=0, max=65535)
    ] = None,
    db: Database = None,
    no_browser: Annotated[bool, _flag("no-browser", "Do not open the page.")] = False,
    pace: Annotated[float, _flag("pace", "The bots' pause; 0 for none.", metavar="SECONDS")] = 0.9,
    no_limits: Annotated[bool, _flag("no-limits", "Lift each client's limits, for load tests.")] = False,
    public_url: Annotated[str | None, _flag("public-url", "Where players reach the server.")] = None,
    proxies: Annotated[str, _flag("proxies", "Whose X-Forwarded-For to believe.")] = "127.0.0.1,::1",
    metrics: Annotated[bool, _flag("metrics", "Answer Prometheus at /metrics.")] = False,
    keep_days: Annotated[
        float | None, _flag("keep-days", "Delete tables, even unfinished ones, untouched for this long.")
    ] = None,
    show_owner: Annotated[bool, _flag("show-owner", "Print the owner's link even into a log.")] = False,
    no_warm_up: Annotated[bool, _flag("no-warm-up", "Compile a game's bots only once needed.")] = False,
) -> None:
    """Open the box for phones and browsers."""
    from truhla.cli.banner import banner, open_browser, own_address
    from truhla.server.config import Config
    from truhla.server.run import serve
    from truhla.server.store import default_location

    def ready(config: Config, owner_token: str) -> None:
        owners_link = f"{own_address(config)}#owner={owner_token}"
        print(banner(config, owners_link if show_owner or sys.stdout.isatty() else own_address(config)))
        sys.stdout.flush()
        if not no_browser:
            open_browser(owners_link)

    config = Config(
        db=db or default_location(),
        host=host,
        port=PORT if port is None else port,
        pace=pace,
        limits=not no_limits,
        public_url=public_url,
        proxies=proxies,
        metrics=metrics,
        keep_days=keep_days,
        warm_up=not no_warm_up,
    )
    serve(config, SPARE_PORTS if port is None else 0, ready)
