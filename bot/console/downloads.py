"""A response that the browser saves as a file."""

from collections.abc import Iterable
from urllib.parse import quote

from flask import Response


def download(name: str, content: bytes | Iterable[bytes]) -> Response:
    """Always saved, never shown: a browser must not run a file as a page of the console."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(
        content, mimetype="application/octet-stream", headers={"Content-Disposition": disposition}
    )
