"""Each kind of turn in the console's chat, and the pages of the company's policies."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask
from werkzeug.test import TestResponse

from benchmarks.measuring import Cost, Costs, Site, timed, typical
from benchmarks.questions import EVERY_KIND, KINDS
from bot.cli.asking import open_assistant
from bot.console.app import create_console
from core.store import Store
from permissions.sessions import issue, new_token


class Browser:
    """Someone who has signed in. It follows redirects, as a browser does."""

    def __init__(self, web: Flask, store: Store, email: str) -> None:
        self._client, token = web.test_client(), new_token()
        with store.db.write() as connection:
            issue(store, connection, "link", token, email)
        self.get(f"/sign-in/link/{token}")
        self._token = self.get("/chat").text.partition('name="csrf_token" value="')[2].partition('"')[0]

    def get(self, path: str) -> TestResponse:
        return self._checked(self._client.get, path)

    def post(self, path: str, **fields: Any) -> TestResponse:
        return self._checked(partial(self._client.post, data={"csrf_token": self._token, **fields}), path)

    def ask(self, text: str) -> Cost:
        """From sending the first question of a conversation to the page that shows its answer."""
        self.post("/chat/new")
        return timed(lambda: self.post("/chat", text=text, sent=new_token()))

    def _checked(self, send: Callable[..., TestResponse], path: str) -> TestResponse:
        response = send(path, follow_redirects=True)
        assert response.status_code == 200, (path, response.text)
        return response


def measure(site: Site) -> Costs:
    with open_assistant() as assistant:
        web = create_console(assistant)
        browsers = {
            asker: Browser(web, assistant.store, asker) for asker in {who for who, _ in EVERY_KIND.values()}
        }
        for kind, (asker, text) in EVERY_KIND.items():
            browsers[asker].ask(text)
            yield f"chat: {kind}", typical(partial(browsers[asker].ask, text), 5)
        reader = browsers[KINDS["policy"][0]]
        pages = {"list": "/documents", "one policy": "/documents/read?file=policies/travel-2026.md"}
        for name, path in pages.items():
            yield f"console: Policies, {name}", timed(partial(reader.get, path), 5)
