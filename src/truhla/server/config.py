"""What whoever runs the server has chosen."""

from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import quote, unquote, urlsplit

from truhla.core.errors import OptionError, quoted


@dataclass(frozen=True)
class Config:
    db: str
    host: str
    port: int
    #: The bots' pause at a table of normal pace, in seconds.
    pace: float
    limits: bool = True
    public_url: str | None = None
    #: Addresses and networks whose X-Forwarded-For is believed, separated by commas.
    proxies: str = "127.0.0.1,::1"
    metrics: bool = False
    keep_days: float | None = None
    warm_up: bool = True

    def __post_init__(self) -> None:
        if not 0 <= self.pace <= 60:
            raise OptionError(f"--pace must be from 0 to 60 seconds, not {self.pace}")
        if self.keep_days is not None and not self.keep_days > 0:
            raise OptionError(f"--keep-days must be more than 0, not {self.keep_days}")
        _ = self.trusted, self.public_address

    @cached_property
    def trusted(self) -> tuple[IPv4Network | IPv6Network, ...]:
        try:
            return tuple(ip_network(each, strict=False) for each in self.proxies.replace(",", " ").split())
        except ValueError:
            raise OptionError(f"--proxies takes addresses or networks, not {quoted(self.proxies)}") from None

    @cached_property
    def public_address(self) -> str | None:
        """The public URL, ending in a slash."""
        if not self.public_url:
            return None
        try:
            url = urlsplit(self.public_url.strip())
        except ValueError:
            url = urlsplit("")
        if url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment:
            example = "https://example.org/games/"
            raise OptionError(f"--public-url must be like {example}, not {quoted(self.public_url)}")
        return f"{url.scheme}://{url.netloc}{quote(unquote(url.path.rstrip('/')))}/"

    @cached_property
    def base(self) -> str:
        """The path that the page lives under: "/" or "/games/"."""
        return urlsplit(self.public_address or "/").path

    def local_path(self, path: str) -> str:
        """A proxy may strip the sub-path or leave it on."""
        base = unquote(self.base)
        return path[len(base) - 1 :] or "/" if f"{path}/".startswith(base) else path
