"""The page and its files."""

import gzip
import hashlib
from functools import lru_cache
from html import escape

from fastapi import APIRouter, Request, Response

from truhla.desk.pages import WEB, static_file
from truhla.server.errors import Refusal
from truhla.server.routes.common import services_of

#: Spelled out, because Windows takes them from its registry, where scripts are often plain text.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".md": "text/markdown",
}

router = APIRouter(include_in_schema=False)


@lru_cache(maxsize=1024)
def _packed(content: bytes) -> tuple[str, bytes]:
    return f'W/"{hashlib.sha256(content).hexdigest()[:20]}"', gzip.compress(content, mtime=0)


def revalidated(request: Request, content: bytes, media_type: str) -> Response:
    """Compressed if the client can take it, and left out if the client has it."""
    tag, packed = _packed(content)
    headers = {"etag": tag, "vary": "accept-encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if len(packed) < len(content) and "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = packed, "gzip"
    return Response(content, headers=headers, media_type=media_type)


@router.api_route("/", methods=["GET", "HEAD"])
@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
@router.api_route("/c/{club:path}", methods=["GET", "HEAD"])
@router.api_route("/learn", methods=["GET", "HEAD"])
@router.api_route("/study", methods=["GET", "HEAD"])
@router.api_route("/practice", methods=["GET", "HEAD"])
@router.api_route("/replay", methods=["GET", "HEAD"])
async def page(request: Request) -> Response:
    services = services_of(request)
    if services.config.warm_up:
        services.minds.compile_all()
    base = f'<base href="{escape(services.config.base)}"'
    html = (WEB / "index.html").read_text("utf-8").replace('<base href="/"', base)
    return revalidated(request, html.encode(), "text/html")


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
async def static(request: Request, path: str) -> Response:
    if file := static_file(path):
        return revalidated(request, file.read_bytes(), TYPES.get(file.suffix, "application/octet-stream"))
    raise Refusal(404, "not_found", "There is no such file")
