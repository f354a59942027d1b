"""Sends one request to an OpenAI-compatible server. Whatever reaches this module is already masked."""

import json
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

import openai
from langchain_core.messages import AIMessage
from langchain_openai import AzureChatOpenAI, AzureOpenAIEmbeddings, ChatOpenAI, OpenAIEmbeddings

from core.queues import about_to_wait
from llm.calls import Messages
from llm.faults import Cause, NoReply
from llm.settings import ModelSettings
from llm.tracing import switch_off

T = TypeVar("T")

_BY_STATUS: dict[int, Cause] = {
    401: "bad_key",
    402: "rate_limited",
    403: "bad_key",
    404: "not_found",
    408: "timeout",
    429: "rate_limited",
}
_LONGEST_DETAIL = 300


class Chat:
    def __init__(self, settings: ModelSettings, model: str) -> None:
        switch_off()
        self._settings = settings
        kind = AzureChatOpenAI if settings.model_azure_version else ChatOpenAI
        self._model = kind(
            **_connection(settings, model),
            max_completion_tokens=settings.model_reply_tokens,
            extra_body=settings.model_extra_body or None,
            use_responses_api=False,
        )

    def complete(self, messages: Messages, schema: dict[str, Any]) -> tuple[str, int]:
        """The reply's text, and the tokens that the server says it used. Raises `NoReply`."""
        # Given a dict and not a class, LangChain asks for no strict mode and hands a bad reply back whole.
        model = self._model.with_structured_output(
            schema, method=self._settings.model_method, include_raw=True
        )
        result: Any = _within(self._settings, lambda: model.invoke(messages))
        reply: AIMessage = result["raw"]
        finish = reply.response_metadata.get("finish_reason")
        if finish == "length":
            raise NoReply("cut_off")
        if finish == "content_filter" or reply.additional_kwargs.get("refusal"):
            raise NoReply("filtered")
        arguments = [json.dumps(call["args"], ensure_ascii=False) for call in reply.tool_calls]
        arguments += [call["args"] or "" for call in reply.invalid_tool_calls]
        text = arguments[0] if arguments else str(reply.text)
        return text, reply.usage_metadata["total_tokens"] if reply.usage_metadata else 0


class Embeddings:
    def __init__(self, settings: ModelSettings, model: str) -> None:
        switch_off()
        self._settings = settings
        kind = AzureOpenAIEmbeddings if settings.model_azure_version else OpenAIEmbeddings
        # Checking the length would download OpenAI's tokenizer and send token numbers in place of text.
        self._model = kind(**_connection(settings, model), check_embedding_ctx_length=False)

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return _within(self._settings, lambda: self._model.embed_documents(list(texts)))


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


def _within(settings: ModelSettings, send: Callable[[], T]) -> T:
    """The client's own time-out restarts with every byte, so a server that drips would hold a turn."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(send())
        except Exception as error:
            outcome.set_exception(error)

    about_to_wait()
    threading.Thread(target=run, name="model-request", daemon=True).start()
    try:
        return outcome.result(settings.model_timeout)
    except Exception as error:
        said = " ".join(f"{type(error).__name__}: {error}".split())
        detail = said.replace(settings.model_key.get_secret_value(), "…")[:_LONGEST_DETAIL]
        raise NoReply(_cause(error), detail) from None


def _cause(error: Exception) -> Cause:
    match error:
        case TimeoutError() | openai.APITimeoutError():
            return "timeout"
        case openai.APIConnectionError():
            return "no_connection"
        case openai.LengthFinishReasonError():
            return "cut_off"
        case openai.ContentFilterFinishReasonError():
            return "filtered"
        case openai.APIStatusError(code="content_filter" | "data_inspection_failed"):
            return "filtered"
        case openai.APIStatusError(status_code=status):
            return _BY_STATUS.get(status, "server_error" if status >= 500 else "bad_request")
    return "unreadable"
