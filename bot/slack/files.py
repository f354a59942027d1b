"""Files dropped on the bot. A diagram is reviewed, a receipt joins the turn, and no other is downloaded."""

import hashlib
import ssl
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any
from urllib.parse import urlsplit

import httpx

from bot.slack.api import TIMEOUT_SECONDS, Api
from core.answer import Answer
from core.errors import UserError
from core.messages import Language, say
from core.outbox import Rejected
from graph.assistant import Assistant
from graph.turn.state import Upload
from tools.gate import Context
from tools.processes.readers import MAX_MEGABYTES, SUFFIXES
from tools.processes.report import as_answer
from tools.processes.reviewer import Reviewer
from tools.receipts import receipt


@dataclass(frozen=True)
class Looked:
    sender: str = ""
    reviews: list[Answer] = field(default_factory=list)
    sha256: list[str] = field(default_factory=list)
    """Of the files that were reviewed."""
    unread: list[str] = field(default_factory=list)
    """Why the others were not: a line for each reason, however many files it holds for."""
    uploads: list[Upload] = field(default_factory=list)
    """Those that may be receipts."""

    def answers(self, language: Language) -> list[Answer]:
        why, options = "\n".join(self.unread), [say(language, "slack.prompt_expenses")]
        notice = Answer(
            outcome="not_found", intent="file", language=language, conclusion=why, options=options
        )
        return [*self.reviews, *([notice] if self.unread else [])]


def look_at(
    api: Api, ids: Sequence[str], context: Context, language: Language, assistant: Assistant
) -> Looked:
    looked, screen, names_by_reason = Looked(context.principal.id), assistant.screen, defaultdict(list)
    for file_id in ids:
        name = say(language, "slack.the_file")
        try:
            file = _describe(api, file_id)
            name = screen(file["name"])
            content = _content(api, file)
            if _may_be_a_receipt(file, content):
                looked.uploads.append(Upload(name, content))
                continue
            reviewer = Reviewer(context.store, context.company, assistant.gateway)
            review = reviewer.review(name, content, context.documents, context.principal.id, language)
        except UserError as error:
            names_by_reason[error.message(language)].append(name)
        else:
            looked.reviews.append(as_answer(review, language, screen))
            looked.sha256.append(hashlib.sha256(content).hexdigest())
    for why, names in names_by_reason.items():
        looked.unread.append(screen(say(language, "errors.in_file", file=", ".join(names), what=why)))
    return looked


def _content(api: Api, file: Mapping[str, Any]) -> bytes:
    suffix = PurePath(file["name"]).suffix.lower()
    if suffix in (".heic", ".heif"):
        raise UserError("receipts.heic")
    if suffix not in (*SUFFIXES, *receipt.SUFFIXES):
        raise UserError("slack.unknown_type", types=", ".join(SUFFIXES))
    if suffix in SUFFIXES and file["size"] > MAX_MEGABYTES * 10**6:
        raise UserError("process.too_big", limit=MAX_MEGABYTES)
    if suffix not in SUFFIXES and file["size"] > receipt.MAX_MEGABYTES * 10**6:
        raise UserError("receipts.too_large", limit=receipt.MAX_MEGABYTES)
    return _download(api, file)


def _may_be_a_receipt(file: Mapping[str, Any], content: bytes) -> bool:
    """XML may be a diagram or an invoice."""
    from tools.receipts.files.invoice_xml import is_invoice

    suffix = PurePath(file["name"]).suffix.lower()
    return is_invoice(content) if suffix == ".xml" else suffix in receipt.SUFFIXES


def _describe(api: Api, file_id: str) -> Mapping[str, Any]:
    try:
        file: Mapping[str, Any] = api.call("files_info", file=file_id)["file"]
    except Rejected as error:
        raise UserError("slack.file_unavailable", why=str(error)) from None
    return file


def _download(api: Api, file: Mapping[str, Any]) -> bytes:
    if file.get("is_external") or not is_slacks(file.get("url_private", ""), api.client.base_url):
        raise UserError("slack.file_elsewhere")
    # httpx drops the token on a redirect to another host. The certificates are those of Slack's own client.
    headers, content = {"Authorization": f"Bearer {api.client.token}"}, bytearray()
    trusted = api.client.ssl or ssl.create_default_context()
    try:
        with (
            httpx.Client(verify=trusted, timeout=TIMEOUT_SECONDS, follow_redirects=True) as client,
            client.stream("GET", file["url_private"], headers=headers) as response,
        ):
            for chunk in response.raise_for_status().iter_bytes():
                content += chunk
                if len(content) > file["size"]:
                    break
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise UserError("slack.file_unavailable", why=type(error).__name__) from None
    if len(content) != file["size"]:  # a sign-in page, or half of the file
        raise UserError("slack.file_unavailable", why="incomplete")
    return bytes(content)


def is_slacks(url: str, api_url: str) -> bool:
    """The bot's token goes to Slack's own hosts and nowhere else."""
    theirs, ours = urlsplit(url), urlsplit(api_url)
    return theirs.scheme == ours.scheme and f".{theirs.netloc}".endswith(f".{ours.netloc}")
