"""`/healthz`, `/readyz` and `/metrics`. The first two are open, and so say nothing of the company."""

import hmac
from collections.abc import Callable

from flask import Flask, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import Field, SecretStr
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from bot.health.metrics import Metrics
from bot.health.preload import Preloader
from core.settings import Section
from graph.assistant import Assistant


class HealthSettings(Section):
    metrics_token: SecretStr | None = Field(default=None, min_length=16)


class Health:
    """The last service to start and the first to stop, so that it is ready only while all others run."""

    def __init__(self, assistant: Assistant, preloader: Preloader) -> None:
        self._store, self._preloader = assistant.store, preloader
        self._token = self._store.settings.of(HealthSettings).metrics_token
        self._metrics = Metrics(self._store)
        self._phase = "starting"
        self.hears_slack: Callable[[], bool] = lambda: True
        assistant.on_turn = self._metrics.count_turn

    def mount(self, web: Flask) -> None:
        web.add_url_rule("/healthz", view_func=self.healthz)
        web.add_url_rule("/readyz", view_func=self.readyz)
        web.add_url_rule("/metrics", view_func=self.metrics)

    def start(self) -> None:
        self._metrics.start()
        self._phase = "ready"

    def stop(self) -> None:
        self._phase = "stopping"
        self._metrics.stop()

    def healthz(self) -> Response:
        """It leaves the database out: restarting every replica would not bring that back."""
        return Response("alive\n", mimetype="text/plain")

    def readyz(self) -> Response:
        state = self._state()
        return Response(f"{state}\n", 200 if state == "ready" else 503, mimetype="text/plain")

    def metrics(self) -> Response:
        if self._token is None:
            abort(404)
        given, wanted = request.headers.get("Authorization", ""), f"Bearer {self._token.get_secret_value()}"
        if not hmac.compare_digest(given.encode(), wanted.encode()):
            return Response(status=401, headers={"WWW-Authenticate": "Bearer"})
        return Response(generate_latest(self._metrics.registry), content_type=CONTENT_TYPE_LATEST)

    def _state(self) -> str:
        if self._phase != "ready":
            return self._phase
        try:
            with self._store.db.read() as connection:
                connection.execute(select(1))
        except SQLAlchemyError:
            return "no database"
        if not self.hears_slack():
            return "no slack"
        return "ready" if self._preloader.is_warm else "warming"
