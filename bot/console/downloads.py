from io import BytesIO

from flask import Response, send_file


def download(name: str, content: bytes) -> Response:
    """Always saved, never shown: a browser must not run a file as a page of the console."""
    return send_file(BytesIO(content), "application/octet-stream", as_attachment=True, download_name=name)
