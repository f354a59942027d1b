"""The wire: one request to an OpenAI-compatible server. Whatever reaches this module is already masked."""

import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from langchain_openai import AzureChatOpenAI, AzureOpenAIEmbeddings, ChatOpenAI, OpenAIEmbeddings

from llm.settings import ModelSettings
from llm.tracing import switch_off

T = TypeVar("T")


class Unreachable(Exception):
    """No usable reply. It names only the kind of fault, since a server's own words may hold anything."""


class Chat:
    def __init__(self, settings: ModelSettings, model: str, reply_tokens: int) -> None:
        switch_off()
        self._timeout = settings.model_timeout
        kind = AzureChatOpenAI if settings.model_azure_version else ChatOpenAI
        self._model = kind(
            **_connection(settings, model), max_completion_tokens=reply_tokens, use_responses_api=False
        )

    def complete(self, request: Mapping[str, Any]) -> tuple[str, int]:
        """The reply's text, and the tokens that the server says it used."""
        # As `extra_body` the schema is sent but not applied here, so a bad reply comes back for the log.
        body = {"response_format": request["response_format"]}
        reply = _within(self._timeout, lambda: self._model.invoke(request["messages"], extra_body=body))
        return str(reply.text), reply.usage_metadata["total_tokens"] if reply.usage_metadata else 0


class Embeddings:
    def __init__(self, settings: ModelSettings, model: str) -> None:
        switch_off()
        self._timeout = settings.model_timeout
        kind = AzureOpenAIEmbeddings if settings.model_azure_version else OpenAIEmbeddings
        # Checking the length would download OpenAI's tokenizer and send token numbers in place of text.
        self._model = kind(**_connection(settings, model), check_embedding_ctx_length=False)

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return _within(self._timeout, lambda: self._model.embed_documents(list(texts)))


def _connection(settings: ModelSettings, model: str) -> dict[str, Any]:
    url = str(settings.model_url).rstrip("/")
    common = {
        "model": model,
        "api_key": settings.model_key,
        "timeout": settings.model_timeout,
        "max_retries": 0,
    }
    if version := settings.model_azure_version:
        # With None for these, stray OPENAI_* and AZURE_* variables cannot redirect or sign the request.
        azure = {"azure_endpoint": url, "azure_deployment": model, "api_version": version}
        return {**common, **azure, "base_url": None, "azure_ad_token": None}
    return {**common, "base_url": url}


def _within(seconds: float, send: Callable[[], T]) -> T:
    """The client's own time-out restarts with every byte, so a server that drips would hold a turn."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(send())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="model-request", daemon=True).start()
    try:
        return outcome.result(seconds)
    except Exception as error:
        raise Unreachable(type(error).__name__) from None
