"""What `truhla serve` shows when it is ready."""

import io
import os
import sys
import threading
import webbrowser

import segno

from truhla.server.addresses import EVERYWHERE, addresses, url
from truhla.server.config import Config
from truhla.server.store import is_url


def own_address(config: Config) -> str:
    """Where a browser on this machine finds the page."""
    return url("localhost" if config.host in EVERYWHERE else config.host, config.port) + config.base[1:]


def banner(config: Config, own_link: str) -> str:
    lines = ["Truhla is open. Ctrl-C closes it.", f"  On this computer: {own_link}"]
    if reachable := addresses(config):
        lines += [f"  On phones:        {reachable[0]}", *(f"{'':17}or {other}" for other in reachable[1:])]
    elif config.host in EVERYWHERE:
        lines.append("  Phones cannot join yet: this computer is on no home network.")
    if not is_url(config.db):
        lines.append(f"  Tables are kept in {config.db}")
    if reachable:
        lines += ["", _qr_code(reachable[0])]
    return "\n".join(lines)


def open_browser(link: str) -> None:
    """Without a screen, Python would start a text browser over our own terminal."""
    screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")))
    if screen or sys.platform in ("win32", "darwin"):
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _qr_code(text: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(text).terminal(drawing, compact=True, border=2)
    lines = drawing.getvalue().splitlines()
    try:
        "".join(lines).encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return ""
    # White on black whatever the terminal's theme, since some phones cannot read a negative.
    return "\n".join(f"  \x1b[97;40m{line}\x1b[0m" if sys.stdout.isatty() else f"  {line}" for line in lines)
